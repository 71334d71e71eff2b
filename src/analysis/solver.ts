import type { Condition } from "../ir/condition.js";
import { all, ALWAYS, any, not, some } from "../ir/logic.js";
import { Budget, OutOfBudget } from "./budget.js";
import { ExampleSearch } from "./extended/examples.js";
import { joinedSpaces, premisesFor, type InputSpace } from "./extended/input-space.js";
import { withFieldsApart } from "./fields.js";
import { leavesOf, mapLeaves } from "./formula.js";
import { inputsFor, type InputKind } from "./inputs.js";
import { Search, type Model } from "./search.js";
import { TextSolver } from "./texts.js";

/** A condition, and the interpreter's word on whether an input meets it. */
export interface Claim {
  condition: Condition;
  test: (input: object) => boolean;
  /** For an extended rulebook. */
  space?: InputSpace;
}

export type Answer<C> =
  | { kind: "input"; input: object }
  /** `because` has those of the claims that must fail which the proof needed. */
  | { kind: "none"; because: C[] }
  | { kind: "unknown"; reason?: UnknownReason };

/** The work ran out, or the facts allow an input but none could be built. */
export type UnknownReason = "budget" | "no-example";

const MOST_AT_ONCE = 50;

/** The one core under `check` and `diff`. */
export class Solver {
  readonly #search: Search;

  constructor(readonly budget = new Budget()) {
    this.#search = new Search(new TextSolver(budget));
  }

  /**
   * Finds an input for which all of `holding` hold and none of `failing` does. The search starts
   * without `failing`, and takes in only those that the interpreter finds in an input's way.
   */
  solve<C extends Claim>(kind: InputKind, holding: Claim[], failing: C[]): Answer<C> {
    this.budget.startQuestion();
    const known: C[] = [];
    const spaces = joinedSpaces(holding.flatMap(({ space }) => space ?? []));
    try {
      for (;;) {
        const wanted = [
          ...holding.map(({ condition }) => condition),
          ...known.map(({ condition }) => not(condition)),
        ];
        const fits = (input: object) =>
          holding.every(({ test }) => test(input)) && !known.some(({ test }) => test(input));
        const formula = all(wanted);
        const examples = spaces.length > 0 && new ExampleSearch(spaces, formula, fits, this.budget);
        const whole = all([formula, ...premisesFor(formula, spaces)]);
        const found = this.#search.run(prepared(whole, kind), (model: Model) => {
          this.budget.spend(20);
          const value = examples
            ? examples.find(model)
            : inputsFor(model, kind, this.#search.texts).find(fits);
          return value ? { value } : "unknown";
        });
        if (found === "none") return { kind: "none", because: known };
        // Without an input nothing shows which claims are in the way, and together they may leave none.
        if (
          found === "unknown" &&
          examples &&
          failing.length <= MOST_AT_ONCE &&
          failing.some((one) => !known.includes(one))
        ) {
          known.push(...failing.filter((one) => !known.includes(one)));
          continue;
        }
        if (found === "unknown") return { kind: "unknown", reason: "no-example" };
        const at = failing.findIndex(({ test }) => test(found.value));
        this.budget.spend(at < 0 ? failing.length : at + 1);
        const obstacle = failing[at];
        if (!obstacle) return { kind: "input", input: found.value };
        known.push(obstacle);
      }
    } catch (error) {
      if (error instanceof OutOfBudget) return { kind: "unknown", reason: "budget" };
      throw error;
    }
  }

  /** Whether the conditions are proved to exclude each other. No input is looked for. */
  excludes(kind: InputKind, conditions: Condition[]): boolean {
    this.budget.startQuestion();
    try {
      return this.#search.run(prepared(all(conditions), kind), () => ({ value: true })) === "none";
    } catch (error) {
      if (error instanceof OutOfBudget) return false;
      throw error;
    }
  }
}

/** Adds what ties facts together. */
function prepared(formula: Condition, kind: InputKind): Condition {
  if (kind === "facts") return withFieldsApart(formula);
  // A connection has exactly one target.
  if (kind === "connection") {
    return mapLeaves(formula, (leaf) =>
      leaf.kind === "some" && leaf.fact.name === "targets" ? leaf.where : leaf,
    );
  }
  const hasCommand = some({ name: "commandWords" }, ALWAYS);
  const implied = leavesOf(formula).flatMap((leaf) => {
    if (leaf.kind !== "some") return [];
    const { fact } = leaf;
    if (fact.name === "tokens" || fact.name === "pipeline") return any([not(leaf), hasCommand]);
    const isParam = "key" in fact && /param$/i.test(fact.name);
    return isParam ? any([not(leaf), { kind: "hasArgument", key: fact.key }]) : [];
  });
  return all([formula, ...implied]);
}

// For each edited fact: inputs for which it gets another value, or a proof that there are none.
import { isDeepStrictEqual } from "node:util";
import type { Clause } from "../../analysis/clauses.js";
import { ExtendedClauses } from "../../analysis/extended/clauses.js";
import { Conditions, equalTo, isScalar } from "../../analysis/extended/conditions.js";
import { Definitions, namesInFact, textOfFact } from "../../analysis/extended/definitions.js";
import { Solver, type Claim } from "../../analysis/solver.js";
import { read } from "../../interpreter/conditions.js";
import { decideByRulebook } from "../../interpreter/rulebook.js";
import type { Scalar } from "../../ir/condition.js";
import { ALWAYS, NEVER } from "../../ir/logic.js";
import type { Expression } from "../../policy/expression.js";
import type { NamedFact } from "../../policy/extended.js";
import type { Rulebook } from "../../policy/rulebook.js";
import { valueKey } from "../../policy/value-key.js";
import { isOnly } from "../../policy/value-type.js";
import { needsInput } from "./changes.js";
import type { Pair } from "./compare.js";
import { DecisionLists } from "./decision-lists.js";
import { findDifferences } from "./differences.js";
import { SIDES } from "./edits.js";
import { factEditBehind, factNames } from "./fact-edits.js";
import { factRegion } from "./fact-regions.js";
import type { Change, Edit, Side, Unknown } from "./types.js";

interface Found {
  changes: Change[];
  reason?: Unknown["reason"] | undefined;
}

export class FactComparison {
  readonly changes: Change[] = [];
  readonly unknown: Unknown[] = [];
  /** The old side's keys of the facts that are proved to be as before. */
  readonly provedKeys = new Map<string, string>();
  readonly #solver = new Solver();
  readonly #regionSolver = new Solver();
  #sides: Record<Side, ExtendedClauses>;

  /** Both rulebooks are extended ones. */
  constructor(
    readonly rulebooks: Record<Side, Rulebook>,
    readonly edits: Edit[],
    readonly changeFor: Pair["changeFor"],
  ) {
    const clausesOn = (side: Side) =>
      new ExtendedClauses(new Definitions(rulebooks[side], this.provedKeys));
    const bothSides = () => ({ before: clausesOn("before"), after: clausesOn("after") });
    this.#sides = bothSides();
    for (const name of factNames(rulebooks.before, rulebooks.after)) {
      if (this.#isAsBefore(name) || this.#onlyFollowsOthers(name)) continue;
      const { changes, reason } = this.#compare(name);
      this.changes.push(...changes);
      if (reason) this.unknown.push({ side: "after", ruleIndex: null, reason, fact: name });
      if (reason || changes.length > 0 || this.#factsNamed(name).includes(undefined)) continue;
      this.provedKeys.set(name, this.#sides.before.definitions.keys.get(name) as string);
      this.#sides = bothSides();
    }
  }

  #factsNamed(name: string): (NamedFact | undefined)[] {
    return SIDES.map((side) => this.#sides[side].definitions.factNamed(name));
  }

  #isAsBefore(name: string): boolean {
    const { before, after } = this.#sides;
    return before.definitions.keys.get(name) === after.definitions.keys.get(name);
  }

  /** Such a fact differs only where one that it reads does, and that is a change already. */
  #onlyFollowsOthers(name: string): boolean {
    const [old, current] = this.#factsNamed(name);
    if (!old || !current || textOfFact(old) !== textOfFact(current)) return false;
    return namesInFact(old).every(
      (one) => this.#isAsBefore(one) || this.#factsNamed(one).some(Boolean),
    );
  }

  #compare(name: string): Found {
    const [before, after] = SIDES.map((side) => listOf(name, this.#sides[side]));
    const decisionsOf = (input: object) =>
      SIDES.map((side) => decideByRulebook(this.rulebooks[side], input));
    // A refusal has no facts. The comparison of the rules finds where only one side refuses.
    const refusal: Clause = {
      condition: NEVER,
      test: (input) => decisionsOf(input).some(needsInput),
      ruleIndex: null,
      outcome: "needs_input",
      answer: "needs_input",
    };
    if (before && after)
      return this.#compareLists(name, {
        before: [refusal, ...before],
        after: [{ ...refusal }, ...after],
      });

    const hasOtherValue: Claim = {
      condition: ALWAYS,
      test: (input) =>
        new Set(decisionsOf(input).map((one) => valueKey(read(one, `facts.${name}`)))).size > 1,
    };
    const anyInput = SIDES.map((side) => this.#sides[side].claim(ALWAYS));
    const answer = this.#solver.solve("facts", [...anyInput, hasOtherValue], [refusal]);
    if (answer.kind !== "input")
      return {
        changes: [],
        reason: answer.kind === "none" ? undefined : (answer.reason ?? "no-example"),
      };
    const region = this.#factsNamed(name).includes(undefined) ? "any input" : "some inputs";
    return { changes: this.#shown(name, answer.input, () => region) };
  }

  #compareLists(name: string, sides: Record<Side, Clause[]>): Found {
    const lists = new DecisionLists(sides, "facts");
    const { inputs, unknown } = findDifferences(lists, this.#solver);
    const changes = inputs.flatMap((input) => {
      const winnerOn = (side: Side) => sides[side].find(({ test }) => test(input)) as Clause;
      const winners = { before: winnerOn("before"), after: winnerOn("after") };
      return this.#shown(name, input, (change) =>
        factRegion(this.rulebooks, change, winners, lists, this.#regionSolver),
      );
    });
    return { changes, reason: unknown[0]?.reason };
  }

  #shown(name: string, input: object, regionOf: (change: Change) => string): Change[] {
    const change = this.changeFor(input);
    const edit = factEditBehind(input, this.rulebooks, this.edits, name);
    if (!change) return [];
    const cause = edit && { edit: this.edits.indexOf(edit) };
    return [{ ...change, region: regionOf(change), fact: name, ...cause }];
  }
}

/** A table, or a fact with few values, as a decision list. */
function listOf(name: string, clauses: ExtendedClauses): Clause[] | undefined {
  const { definitions } = clauses;
  const fact = definitions.factNamed(name);
  if (!fact) return undefined;
  if ("table" in fact) return clauses.ofRows(fact.table);
  const anyInput = { ...clauses.claim(ALWAYS), ruleIndex: null };
  const constant = definitions.constantOf({ kind: "name", name, type: fact.type });
  if (constant)
    return isKeptByJson(constant.value)
      ? [{ ...anyInput, outcome: valueKey(constant.value) }]
      : undefined;
  const values = "expression" in fact ? valuesOf(fact.expression, definitions) : undefined;
  return (
    values &&
    [...new Set(values)].map((value, ruleIndex, { length }) => ({
      ...(ruleIndex === length - 1
        ? anyInput
        : {
            ...clauses.claim(
              new Conditions(definitions).at(name, equalTo([value])),
              (facts) => facts.values[name] === value,
            ),
            ruleIndex,
          }),
      outcome: valueKey(value),
    }))
  );
}

/** Outcomes are compared as JSON, but an expression can tell -0 from 0, and `[undefined]` from `[null]`. */
function isKeptByJson(value: unknown): boolean {
  return value === undefined || isDeepStrictEqual(value, JSON.parse(JSON.stringify(value)));
}

function valuesOf(node: Expression, definitions: Definitions): Scalar[] | undefined {
  if (isOnly(node.type, "boolean")) return [true, false];
  const constant = definitions.constantOf(node)?.value;
  if (isScalar(constant) && isKeptByJson(constant)) return [constant];
  if (node.kind !== "conditional") return undefined;
  const [some, others] = [node.whenTrue, node.whenFalse].map((part) => valuesOf(part, definitions));
  return some && others && [...some, ...others];
}

import type { Condition } from "../ir/condition.js";
import { conjunctsOf, isAlways, isNever } from "../ir/logic.js";
import { firstFound, leavesOf, mapLeaves, truth, type Found } from "./formula.js";
import { idOf, idOfFact } from "./identity.js";
import type { TextSolver } from "./texts.js";
import { findValues, type Demands } from "./values.js";

/** By fact, what is demanded of it and the values that meet that. An argument's presence is apart. */
export interface Model {
  facts: Map<string, Demands & { values: Found<unknown[]> }>;
  present: Map<string, boolean>;
}

/**
 * Tries each leaf of a formula as true and as false, and drops a branch as soon as some fact can
 * have no value. Facts are taken as independent, so "none" is a proof, while a model is only a
 * proposal for `accept`.
 */
export class Search {
  readonly #solved = new Map<string, Found<unknown[]>>();

  constructor(readonly texts: TextSolver) {}

  run<T>(
    formula: Condition,
    accept: (model: Model) => Found<T>,
    model: Model = { facts: new Map(), present: new Map() },
  ): Found<T> {
    if (isNever(formula)) return "none";
    if (isAlways(formula)) return accept(model);
    const { leaf, first } = nextChoice(formula);
    return firstFound([first, !first], (holds) => {
      this.texts.budget.spend(conjunctsOf(formula).length);
      const rest = mapLeaves(formula, (other) =>
        idOf(other) === idOf(leaf) ? truth(holds) : other,
      );
      const next = isNever(rest) ? undefined : this.#assume(model, leaf, holds);
      return next ? this.run(rest, accept, next) : "none";
    });
  }

  #assume({ facts, present }: Model, leaf: Condition, holds: boolean): Model | undefined {
    if (leaf.kind === "hasArgument")
      return { facts, present: new Map(present).set(leaf.key, holds) };
    if (leaf.kind !== "some") throw new Error(`Not a test of a fact: ${leaf.kind}`);
    const { fact, where } = leaf;
    const name = "key" in fact ? `${fact.name} ${fact.key}` : fact.name;
    const { wanted = [], unwanted = [] } = facts.get(name) ?? {};
    const demands = holds
      ? { fact, wanted: [...wanted, where], unwanted }
      : { fact, wanted, unwanted: [...unwanted, where] };
    const key = [
      idOfFact(fact),
      ...demands.wanted.map(idOf),
      "not",
      ...demands.unwanted.map(idOf),
    ].join();
    const values = this.#solved.get(key) ?? findValues(demands, this.texts);
    this.#solved.set(key, values);
    return values === "none"
      ? undefined
      : { present, facts: new Map(facts).set(name, { ...demands, values }) };
  }
}

/** The first leaf of the smallest part that must hold, and the value that helps that part. */
function nextChoice(formula: Condition): { leaf: Condition; first: boolean } {
  const sized = conjunctsOf(formula).map((part) => ({ part, size: leavesOf(part).length }));
  let node = sized.reduce((a, b) => (b.size < a.size ? b : a)).part;
  let first = true;
  while (node.kind === "not" || node.kind === "all" || node.kind === "any") {
    if (node.kind === "not") [node, first] = [node.of, !first];
    // To fail, a rule is better left without its last dimension than given an odd tool.
    else node = (first ? node.of[0] : node.of.at(-1)) as Condition;
  }
  return { leaf: node, first };
}

// A box is a set of a rulebook's inputs that limits each field by itself, which is how people say a region.
import type { Condition, Scalar } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { all, any, not, some } from "../ir/logic.js";
import { numbersAround, passes, valueOfFact } from "./fields.js";
import { mapLeaves } from "./formula.js";
import { idOf, idOfFact } from "./identity.js";
import type { Claim } from "./solver.js";

/** One way in which inputs differ: a field's value, or whether the field contains something. */
export interface Axis {
  /** A field or a free value. */
  fact: Fact;
  tests: Condition[];
  /** The values that the tests name. */
  constants: Scalar[];
  /** Together, every value that the field can have. */
  cells: Cell[];
}

/** Values that all tests of an axis treat alike. `undefined` is missing. */
export interface Cell {
  values: unknown[];
  passed: Set<Condition>;
}

export type Box = Map<Axis, Cell[]>;

/** It equals no constant and is no number, so it stands for all such values of any type. */
export const OTHER = Symbol("other");

const MOST_PIECES = 16;

/** Values that stand for all that a fact can have, given some that stand for any value. */
type Possible = (fact: Fact, values: unknown[]) => unknown[];

/** The boxes inside a formula over fields. */
export class Boxes {
  readonly #formula: Condition;
  readonly #axes = new Map<string, Axis>();
  /** For each leaf of the formula. */
  readonly #places = new Map<Condition, { axis: Axis; test: Condition }>();

  constructor(formula: Condition, possible: Possible) {
    this.#formula = mapLeaves(formula, (leaf) =>
      leaf.kind === "some" ? this.#split(leaf.fact, leaf.where) : leaf,
    );
    for (const axis of this.#axes.values()) {
      axis.constants = axis.tests.flatMap(constantsOf);
      axis.cells = cellsOf(axis, possible);
    }
  }

  #split(fact: Fact, where: Condition): Condition {
    return mapLeaves(where, (written) => {
      const name = idOfFact(fact) + (written.kind === "contains" ? idOf(written) : "");
      const axis = this.#axes.get(name) ?? { fact, tests: [], constants: [], cells: [] };
      this.#axes.set(name, axis);
      const test = axis.tests.find((one) => idOf(one) === idOf(written)) ?? written;
      if (!axis.tests.includes(test)) axis.tests.push(test);
      const leaf = some(fact, test);
      this.#places.set(leaf, { axis, test });
      return leaf;
    });
  }

  /** A box around an input that meets the formula, as wide as it can be. It leaves out the free axes. */
  around(input: object): Box {
    const axes = [...this.#axes.values()];
    const box: Box = new Map(
      axes.map((axis) => [axis, axis.cells.filter((cell) => isIn(cell, axis, input))]),
    );
    // A verdict can be open for some cells together and true for each, so such axes are taken cell by cell.
    let pieces: Box[] = [new Map<Axis, Cell[]>()];
    const fits = (axis: Axis, cells: Cell[]) =>
      pieces.every(
        (piece) =>
          this.#verdict(this.#formula, (other) =>
            other === axis ? cells : (piece.get(other) ?? box.get(other) ?? other.cells),
          ) === true,
      );
    for (const axis of axes.toReversed()) if (fits(axis, axis.cells)) box.delete(axis);
    for (const [axis, own] of box) {
      const wider = axis.cells.filter((cell) => own.includes(cell) || fits(axis, [cell]));
      if (wider.length > 1 && pieces.length * wider.length <= MOST_PIECES && !fits(axis, wider))
        pieces = pieces.flatMap((piece) => wider.map((cell) => new Map(piece).set(axis, [cell])));
      if (wider.length === axis.cells.length) box.delete(axis);
      else box.set(axis, wider);
    }
    return box;
  }

  /** True or false if that is so all over a box. */
  #verdict(node: Condition, cellsOn: (axis: Axis) => Cell[]): boolean | undefined {
    if (node.kind === "not") {
      const inner = this.#verdict(node.of, cellsOn);
      return inner === undefined ? inner : !inner;
    }
    if (node.kind === "all" || node.kind === "any") {
      const settles = node.kind === "any";
      const verdicts = node.of.map((child) => this.#verdict(child, cellsOn));
      return verdicts.includes(settles)
        ? settles
        : verdicts.includes(undefined)
          ? undefined
          : !settles;
    }
    const { axis, test } = this.#places.get(node) as { axis: Axis; test: Condition };
    const count = cellsOn(axis).filter(({ passed }) => passed.has(test)).length;
    return count === 0 ? false : count === cellsOn(axis).length || undefined;
  }
}

export function boxClaim(box: Box): Claim {
  const conditionOf = ({ fact, tests }: Axis, { passed }: Cell) =>
    some(fact, all(tests.map((test) => (passed.has(test) ? test : not(test)))));
  return {
    condition: all(
      [...box].map(([axis, cells]) => any(cells.map((cell) => conditionOf(axis, cell)))),
    ),
    test: (input) =>
      [...box].every(([axis, cells]) => cells.some((cell) => isIn(cell, axis, input))),
  };
}

function isIn({ passed }: Cell, { fact, tests }: Axis, input: object): boolean {
  return tests.every((test) => passes(test, valueOfFact(fact, input)) === passed.has(test));
}

function constantsOf(test: Condition): Scalar[] {
  if (test.kind === "sameAsOneOf") return test.values;
  return test.kind === "compare" || test.kind === "contains" ? [test.value] : [];
}

function cellsOf({ fact, tests, constants }: Axis, possible: Possible): Cell[] {
  const numbers = numbersAround(constants.filter((constant) => typeof constant === "number"));
  const values =
    tests[0]?.kind === "contains"
      ? [constants, []]
      : possible(fact, [undefined, ...constants, true, false, null, ...numbers, OTHER]);
  const cells = new Map<string, Cell>();
  for (const value of values) {
    const verdicts = tests.map((test) => passes(test, value));
    const cell = cells.get(verdicts.join()) ?? {
      values: [],
      passed: new Set(tests.filter((_, at) => verdicts[at])),
    };
    cell.values.push(value);
    cells.set(verdicts.join(), cell);
  }
  return [...cells.values()];
}

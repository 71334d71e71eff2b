// From the solver's model to real inputs. The fields can be set; free values must be reached by trying.
import { isDeepStrictEqual } from "node:util";
import { read } from "../../interpreter/conditions.js";
import type { Condition } from "../../ir/condition.js";
import { all, not } from "../../ir/logic.js";
import { isOptional, typeAt, type ValueType } from "../../policy/value-type.js";
import type { Budget } from "../budget.js";
import { valueMeets } from "../fields.js";
import { leavesOf } from "../formula.js";
import { setField } from "../inputs.js";
import type { Model } from "../search.js";
import { distanceTo } from "./distance.js";
import { sampleOf, valuesIn, type InputSpace } from "./input-space.js";
import { changed, keyOf, membersIn, movesFor, type Move, type Path } from "./moves.js";

/** For one question, so that a model which no input has costs little. */
const MOST_TRIES = 1500;
const TRIES_FOR_MODEL = 1000;
const RANDOM_MOVES = 150;
const MOST_IDLE_VALUES = 8;
const UNITS_PER_TRY = 25;

interface Tried {
  inputs: object;
  distance: number;
}

export class ExampleSearch {
  #tries = 0;
  #seed = 1;
  readonly #cost: number;

  constructor(
    readonly spaces: InputSpace[],
    readonly formula: Condition,
    readonly fits: (inputs: object) => boolean,
    readonly budget: Budget,
  ) {
    const tables = spaces.flatMap(({ tables }) => tables);
    this.#cost = tables.reduce((cost, { rows }) => cost + rows.length / 50, UNITS_PER_TRY);
  }

  find(model: Model): object | undefined {
    const isFirst = this.#tries === 0;
    const start = this.#try(this.#inputsWithFields(model));
    const ofModel = [...model.facts.values()].flatMap(({ fact, values }) =>
      fact.name === "free" && typeof values === "object" ? values.value : [],
    );
    // No input may have the model's values, while one meets the formula in another way.
    const wanted = start.distance > 0 ? [...ofModel, ...textsForFreeValues(this.formula)] : [];
    const limit = Math.min(this.#tries + TRIES_FOR_MODEL, MOST_TRIES);
    const goesOn = ({ distance }: Tried) => distance > 0 && this.#tries < limit;
    let best = start;
    while (goesOn(best)) {
      const nearer = this.#descend(best, wanted, goesOn);
      best = nearer === best ? this.#wander(best, wanted) : nearer;
    }
    // The last resort, and the one way to an overflow.
    if (best.distance > 0 && isFirst)
      best = this.#descend(
        best,
        [Number.MAX_VALUE, -Number.MAX_VALUE],
        ({ distance }) => distance > 0,
      );
    return best.distance === 0 ? this.#plainest(best.inputs, start.inputs) : undefined;
  }

  #try(inputs: object): Tried {
    this.#tries++;
    this.budget.spend(this.#cost);
    const distance = distanceTo(this.formula, inputs);
    return { inputs, distance: distance > 0 ? distance : Number(!this.fits(inputs)) / 2 };
  }

  /** A plain value stays wherever it will do, since the model's may be no date and its list has no entries. */
  #inputsWithFields({ facts }: Model): object {
    const samples = this.spaces.map((space) => sampleOf(space.type, "", space));
    let inputs = Object.assign({}, ...samples) as object;
    const fields = [...facts.values()]
      .flatMap(({ fact, ...demands }) =>
        fact.name === "field" ? { ...demands, path: fact.key } : [],
      )
      .sort((a, b) => a.path.length - b.path.length);
    for (const { path, wanted, unwanted, values } of fields) {
      const keys = path.split(".");
      const plain = this.spaces.flatMap((space) => {
        const type = typeAt(space.type, path);
        return type ? [sampleOf(type, keys.at(-1) ?? "", space)] : [];
      });
      const demands = all([...wanted, ...unwanted.map(not)]);
      const [value] = [
        ...[read(inputs, path), ...plain].filter((one) => valueMeets(demands, one)),
        ...(typeof values === "object" ? values.value : []),
      ];
      if (value !== undefined) setField(inputs, path, value);
      else inputs = changed(inputs, keys, () => undefined) as object;
    }
    return inputs;
  }

  #movesFor({ inputs }: Tried, wanted: unknown[]): Move[][] {
    return this.spaces
      .flatMap((space) => movesFor(inputs, space, wanted))
      .filter((rivals) => rivals.length > 0);
  }

  /** At each place, takes the best move for as long as it helps. */
  #descend(from: Tried, wanted: unknown[], goesOn: (best: Tried) => boolean): Tried {
    let best = from;
    for (const rivals of this.#movesFor(from, wanted)) {
      const { inputs } = best;
      let chosen: Move | undefined;
      for (const move of rivals) {
        if (!goesOn(best)) return best;
        const next = this.#try(move(inputs));
        if (next.distance < best.distance) [best, chosen] = [next, move];
      }
      for (let repeats = 0; chosen && goesOn(best) && repeats < 9; repeats++) {
        const next = this.#try(chosen(best.inputs));
        if (next.distance >= best.distance) break;
        best = next;
      }
    }
    return best;
  }

  /** Where no one move helps, takes random pairs of them that do no harm. */
  #wander(from: Tried, wanted: unknown[]): Tried {
    const moves = this.#movesFor(from, wanted);
    const moved = (inputs: object) => this.#pick(this.#pick(moves) ?? [])?.(inputs) ?? inputs;
    // Lists that double in vain would slow each later try.
    const mostValues = valuesIn(from.inputs).length + MOST_IDLE_VALUES;
    let best = from;
    for (let step = 0; step < RANDOM_MOVES && best.distance >= from.distance; step++) {
      const next = this.#try(moved(moved(best.inputs)));
      const isAsGood =
        next.distance === best.distance && valuesIn(next.inputs).length <= mostValues;
      if (isAsGood || next.distance < best.distance) best = next;
    }
    return best;
  }

  #pick<Item>(items: Item[]): Item | undefined {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647;
    return items[this.#seed % items.length];
  }

  /** Leaves out the fields and entries that the inputs do not need, and takes back each such change. */
  #plainest(found: object, start: object): object {
    let inputs = found;
    const takes = (path: Path, value: unknown) => {
      const plainer = changed(inputs, path, () => value) as object;
      const isTaken = !isDeepStrictEqual(plainer, inputs) && this.#try(plainer).distance === 0;
      if (isTaken) inputs = plainer;
      return isTaken;
    };
    const simplify = (path: Path, type: ValueType, space: InputSpace) => {
      if (valueAt(inputs, path) === undefined) return;
      if (isOptional(type) && takes(path, undefined)) return;
      takes(path, valueAt(start, path) ?? sampleOf(type, keyOf(path), space));
      const entries = () => valueAt(inputs, path) as unknown[];
      if (Array.isArray(entries()))
        for (let at = entries().length - 1; at >= 0 && entries().length > 1; at--)
          takes(path, entries().toSpliced(at, 1));
      for (const [key, inner] of membersIn(valueAt(inputs, path), type))
        simplify([...path, key], inner, space);
    };
    for (const space of this.spaces) simplify([], space.type, space);
    return inputs;
  }
}

function textsForFreeValues(formula: Condition): unknown[] {
  return leavesOf(formula)
    .flatMap((leaf) =>
      leaf.kind === "some" && leaf.fact.name === "free" ? leavesOf(leaf.where) : [],
    )
    .flatMap((test) => (test.kind === "sameAsOneOf" ? test.values : []))
    .filter((value) => typeof value === "string");
}

function valueAt(inputs: object, path: Path): unknown {
  return path.reduce(
    (outer: unknown, key) => (outer as Record<string, unknown> | undefined)?.[key],
    inputs,
  );
}

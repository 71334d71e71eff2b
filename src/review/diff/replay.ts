import type { Policy } from "../../policy/policy.js";
import { kindOf } from "../../analysis/clauses.js";
import { changeFinder, inReviewOrder, winnersOf } from "./changes.js";
import { misfitFinder } from "./misfit.js";
import type { Change } from "./types.js";

/** A `place` is `file:line`. */
export interface Replay {
  total: number;
  /** How many of the lines are inputs for this policy. If none is, none counts as changed. */
  fitting: number;
  changed: number;
  /** For each pair of an old and a new rule: the first input, and how many there were. */
  changes: (Change & { place: string; count: number })[];
  /** For each reason why lines do not fit: the first line, and how many there were. */
  misfits: { cause: string; place: string; count: number }[];
  /** Every changed input in the log's order, if they are asked for. */
  changedInputs?: (Change & { place: string })[];
}

/** Takes a log line by line, and counts the inputs that would be decided differently. */
export class Replayer {
  readonly versions: [before: Policy, after: Policy];
  readonly #changeFor: ReturnType<typeof changeFinder> | undefined;
  readonly #misfitOf: ReturnType<typeof misfitFinder>;
  readonly #changes = new Tally<Change & { place: string }>();
  readonly #misfits = new Tally<{ cause: string; place: string }>();
  readonly #changedInputs: Replay["changedInputs"];
  #total = 0;

  constructor(before: Policy, after: Policy, { listsInputs }: { listsInputs: boolean }) {
    this.versions = [before, after];
    this.#changeFor = before === after ? undefined : changeFinder(before, after, kindOf(before));
    this.#misfitOf = misfitFinder(this.versions);
    this.#changedInputs = listsInputs ? [] : undefined;
  }

  add(line: unknown, place: string): void {
    this.#total++;
    const misfit = this.#misfitOf(line);
    if (misfit) this.#misfits.add(misfit.cause, { cause: misfit.cause, place });
    if (misfit && !misfit.isDecidable) return;
    this.#count(this.#changeFor?.(line as object), place);
  }

  /** For a line that cannot even be read. */
  addMisfit(cause: string, place: string): void {
    this.#total++;
    this.#misfits.add(cause, { cause, place });
  }

  /** A case was written for this policy, so it fits whatever it gets. */
  addCase(input: object, place: string, isConnection: boolean): void {
    this.#total++;
    const changeFor = isConnection ? changeFinder(...this.versions, "connection") : this.#changeFor;
    this.#count(changeFor?.(input), place);
  }

  #count(change: Change | undefined, place: string): void {
    if (!change) return;
    this.#changes.add(winnersOf(change), { place, ...change });
    this.#changedInputs?.push({ place, ...change });
  }

  get result(): Replay {
    const fitting = this.#total - this.#misfits.total;
    const changes = fitting > 0 ? this.#changes : new Tally<never>();
    return {
      total: this.#total,
      fitting,
      changed: changes.total,
      changes: inReviewOrder(changes.commonestFirst()),
      misfits: this.#misfits.commonestFirst(),
      ...(this.#changedInputs && { changedInputs: fitting > 0 ? this.#changedInputs : [] }),
    };
  }
}

/** Keeps the first item of each key, with a count. */
class Tally<Item extends object> {
  readonly #groups = new Map<string, Item & { count: number }>();
  total = 0;

  add(key: string, item: Item): void {
    const group = this.#groups.get(key) ?? { ...item, count: 0 };
    this.#groups.set(key, group);
    group.count++;
    this.total++;
  }

  commonestFirst(): (Item & { count: number })[] {
    return [...this.#groups.values()].sort((a, b) => b.count - a.count);
  }
}

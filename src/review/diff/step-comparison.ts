import { isDeepStrictEqual } from "node:util";
import { ladderForSort, stepLadderOf, type StepRung } from "../../analysis/hardened/ladder.js";
import type { Sort } from "../../analysis/hardened/shapes.js";
import type { Question, StepSolver } from "../../analysis/hardened/solver.js";
import { idOf } from "../../analysis/identity.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import { align } from "./align.js";
import { changeFinder } from "./changes.js";
import type { Differences } from "./differences.js";
import { opposite } from "./edits.js";
import type { Side } from "./types.js";

/** A rung of one side, and one of the other side that might take the same step. */
export interface StepPair {
  side: Side;
  rung: StepRung;
  rival: StepRung;
}

/** Which steps and calls a question is limited to. */
type Scope = { sort: Sort } & Pick<Question<StepRung>, "isPlain" | "surroundings">;

interface StepLadders {
  sides: Record<Side, StepRung[]>;
  /** The rungs that test and decide the same on both sides, in the same order. */
  twins: Map<StepRung, StepRung>;
}

/** For one changed rule and one other action, more calls would only repeat the point. */
const MOST_EXAMPLES = 5;

/**
 * Keeps account of a comparison. A matter is a changed rule and an action that the other side gives
 * to some of its steps. It is settled by a call that has such a step and is decided in another way.
 */
export class StepComparison {
  readonly #ladders = new Map<Sort, StepLadders>();
  readonly #whole: Record<Side, StepRung[]>;
  readonly #examples = new Map<string, object[]>();
  readonly #settled = new Set<string>();
  readonly #open = new Map<string, { side: Side; ruleIndex: number | null }>();
  readonly #openPairs = new Set<StepPair>();
  readonly #changeFor: (input: object) => unknown;

  constructor(
    readonly policies: Record<Side, RulePolicy>,
    readonly solver: StepSolver,
  ) {
    this.#whole = { before: stepLadderOf(policies.before), after: stepLadderOf(policies.after) };
    this.#changeFor = changeFinder(policies.before, policies.after, "call");
  }

  laddersFor(sort: Sort): StepLadders {
    const sideOf = (side: Side) => ladderForSort(this.#whole[side], sort, this.policies[side]);
    const ladders = this.#ladders.get(sort) ?? aligned(sideOf("before"), sideOf("after"));
    this.#ladders.set(sort, ladders);
    return ladders;
  }

  /** What must fail for both rungs to be reached. A doubt is in no deny's way. */
  above({ side, rung, rival }: StepPair, sort: Sort): StepRung[] {
    const { sides, twins } = this.laddersFor(sort);
    const upTo = (ladder: StepRung[], last: StepRung) => ladder.slice(0, ladder.indexOf(last));
    const own = new Set(upTo(sides[side], rung));
    const others = upTo(sides[opposite(side)], rival).filter(
      (one) => !own.has(twins.get(one) ?? one),
    );
    const hasDeny = rung.outcome === "deny" || rival.outcome === "deny";
    return [...own, ...others].filter(({ isDoubt }) => !(hasDeny && isDoubt));
  }

  /**
   * The other side's rungs that may take a step of this one. A guard's test changes with the allows
   * above it, and one proof that the same guard still stops the step saves one for each later rung.
   */
  possibleRivals(side: Side, rung: StepRung, sort: Sort): Set<StepRung> {
    const { sides, twins } = this.laddersFor(sort);
    const others = sides[opposite(side)];
    const ruleOf = (of: Side, one: StepRung) => this.policies[of].rules[one.ruleIndex ?? -1];
    const same = others.find(
      (one) =>
        one.isDoubt === rung.isDoubt &&
        isDeepStrictEqual(ruleOf(opposite(side), one), ruleOf(side, rung)),
    );
    if (!same) return new Set(others);
    const changedAbove = this.above({ side, rung, rival: same }, sort).filter(
      (one) => !twins.has(one) && !one.isDoubt,
    );
    const proof = this.solver.disprove({ holding: [rung], failing: [same, ...changedAbove], sort });
    return new Set(proof ? others.slice(0, others.indexOf(same) + 1) : others);
  }

  differs(call: object): boolean {
    this.solver.budget.note(2 * this.policies.after.rules.length);
    return this.#changeFor(call) !== undefined;
  }

  /** Looks for a changed call with a step that both rungs take. A plain search only adds examples. */
  ask(pair: StepPair, scope: Scope): object | undefined {
    const { sort, isPlain = false } = scope;
    const { rung, rival } = pair;
    const count = this.#examples.get(exampleKeyOf(pair))?.length ?? 0;
    const isFirstDoubt = rung.isDoubt && rival.ruleIndex === null && sort === "effect";
    if (isPlain ? count >= MOST_EXAMPLES : this.isSettled(pair) && !(isFirstDoubt && count === 0))
      return undefined;
    const answer = this.solver.budget.isSpent
      ? ({ kind: "unknown" } as const)
      : this.solver.solve({
          holding: [rung, rival],
          failing: this.above(pair, sort),
          ...scope,
          accept: (call) => this.differs(call),
        });
    if (answer.kind === "input") this.settle(pair, answer.input);
    else if (answer.kind === "unknown" && !isPlain) this.leaveOpen(pair);
    return answer.kind === "input" ? answer.input : undefined;
  }

  isSettled(pair: StepPair): boolean {
    return this.#settled.has(matterOf(pair));
  }

  isOpen(pair: StepPair): boolean {
    return this.#openPairs.has(pair) && !this.isSettled(pair);
  }

  settle(pair: StepPair, call: object): void {
    const key = exampleKeyOf(pair);
    this.#examples.set(key, [...(this.#examples.get(key) ?? []), call]);
    this.#settled.add(matterOf(pair));
    this.#settled.add(matterOf({ side: opposite(pair.side), rung: pair.rival, rival: pair.rung }));
  }

  leaveOpen(pair: StepPair): void {
    this.#openPairs.add(pair);
    this.#open.set(matterOf(pair), { side: pair.side, ruleIndex: pair.rung.ruleIndex });
  }

  result(): Differences {
    const open = [...this.#open].filter(([matter]) => !this.#settled.has(matter));
    const byRule = new Map(open.map(([, rule]) => [`${rule.side} ${rule.ruleIndex}`, rule]));
    return { inputs: [...this.#examples.values()].flat(), unknown: [...byRule.values()] };
  }
}

const matterOf = ({ side, rung, rival }: StepPair) =>
  `${side} ${rung.ruleIndex} ${rival.least ?? rival.outcome}`;
const exampleKeyOf = (pair: StepPair) => `${matterOf(pair)} ${pair.rung.outcome}`;

/** Rules are aligned, and a doubt follows its rule. */
function aligned(before: StepRung[], after: StepRung[]): StepLadders {
  const rulesIn = (ladder: StepRung[]) => ladder.filter(({ isDoubt }) => !isDoubt);
  const twins = align(rulesIn(before), rulesIn(after));
  const doubtsAfter = new Map(
    after.flatMap((one, at) => (one.isDoubt ? [[after[at - 1], one]] : [])),
  );
  before.forEach((doubt, at) => {
    const twin = doubt.isDoubt && doubtsAfter.get(twins.get(before[at - 1] as StepRung));
    if (twin && idOf(twin.condition) === idOf(doubt.condition))
      twins.set(doubt, twin).set(twin, doubt);
  });
  return { sides: { before, after }, twins };
}

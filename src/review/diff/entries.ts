// For each entry that a list gains or loses: an input whose decision it alters, or a proof of none.
import { Budget } from "../../analysis/budget.js";
import { firstFound, type Found } from "../../analysis/formula.js";
import { claimMaker, conditionClaim, type Clause } from "../../analysis/clauses.js";
import { Solver, type Claim } from "../../analysis/solver.js";
import type { Match, Rule, RulePolicy } from "../../policy/rule-file.js";
import type { Rulebook } from "../../policy/rulebook.js";
import type { Pair } from "./compare.js";
import { opposite, SIDES } from "./edits.js";
import { hardenedDifferences } from "./hardened.js";
import { isAlternative, isSeenByProxy, listsOf, narrowed, type MatchList } from "./match-lists.js";
import type { Change, Edit, Entry, Side } from "./types.js";

/** What it costs to lower a rule again. */
const UNITS_PER_PATTERN = 10;

/** For comparing whole hardened policies over one entry, which is named even if that stays open. */
const UNITS_PER_ENTRY = 200_000;

/** An entry alters only inputs that the edited rule decides on `side`, and that meet these claims. */
interface Reach {
  side: Side;
  /** In place of the rule's own claim. */
  holding: (clause: Clause) => Claim[];
  failing: Claim[];
}

export class EntrySearch {
  readonly #solver = new Solver();
  readonly #claims = new Map<string, Claim>();

  constructor(readonly pair: Pair) {}

  find(edit: Edit, entry: Entry): Found<Change> {
    const { policies, lists } = this.pair;
    const policy = policies[entry.side];
    if (lists.kind === "connection" && entry.list !== "tools" && !isSeenByProxy(entry.list))
      return "none";
    if (this.#solver.budget.isSpent) return "unknown";
    if (policy.kind === "rulebook")
      return firstFound(valueReaches(entry, policy.rulebook), (reach) => this.#within(edit, reach));
    const isHardened =
      lists.kind === "call" && SIDES.some((side) => (policies[side] as RulePolicy).hardened);
    return isHardened
      ? this.#hardened(policy, edit, entry)
      : this.#within(edit, this.#patternReach(edit, entry));
  }

  #within(edit: Edit, { side, holding, failing }: Reach): Found<Change> {
    const { lists } = this.pair;
    const clause = lists.sides[side].find(
      ({ ruleIndex }) => ruleIndex !== null && ruleIndex === edit[side],
    );
    if (!clause) return "none";
    const claims = holding(clause);
    // Nearly always the first input that gets to the rule shows the change.
    const first = this.#solver.solve(lists.kind, claims, [
      ...failing,
      ...lists.above(side, clause),
    ]);
    if (first.kind === "none") return "none";
    const found = this.#shownBy(first.kind === "input" ? [first.input] : []);
    if (found !== "unknown") return found;
    return firstFound(lists.rivalsOf(side, clause), (rival) => {
      const answer = lists.meet(this.#solver, side, clause, rival, claims, failing);
      return answer.kind === "input" ? this.#shownBy([answer.input]) : answer.kind;
    });
  }

  #shownBy(inputs: object[]): Found<Change> {
    const { lists, changeFor } = this.pair;
    const found = firstFound(inputs, (input) => {
      this.#solver.budget.note(lists.sides.before.length + lists.sides.after.length);
      const value = changeFor(input);
      return value ? { value } : "none";
    });
    return found === "none" ? "unknown" : found;
  }

  #listOn(side: Side, edit: Edit, { list }: Entry): MatchList | undefined {
    const match = (this.pair.policies[side] as RulePolicy).rules[edit[side] ?? -1]?.match;
    return match && listsOf(match).find(({ name }) => name === list);
  }

  /** An alternative lets its own side's rule match. A demand stops it, so the other side's is the one to win. */
  #patternReach(edit: Edit, entry: Entry): Reach {
    const [side, other, pattern] = [entry.side, opposite(entry.side), String(entry.value)];
    const [own, theirs] = [
      this.#listOn(side, edit, entry) as MatchList,
      this.#listOn(other, edit, entry),
    ];
    const claimOn = (on: Side, match: Match) => {
      const policy = this.pair.policies[on] as RulePolicy;
      return claimMaker(policy, this.pair.lists.kind)(
        match,
        policy.rules[edit[on] ?? -1]?.patternMode,
      );
    };
    if (theirs && !isAlternative(own, pattern)) {
      const failing = [claimOn(other, theirs.replaced([...theirs.patterns, pattern]))];
      return { side: other, holding: (clause) => [clause], failing };
    }
    const holding = () => [claimOn(side, narrowed(own, [pattern]))];
    if (!theirs) return { side, holding, failing: [] };
    // What the other side's alternatives take is none of this entry's doing.
    const key = `${side} ${edit[side]} ${entry.list}`;
    const taken =
      this.#claims.get(key) ??
      claimOn(
        side,
        narrowed(
          own,
          theirs.patterns.filter((one) => isAlternative(theirs, one)),
        ),
      );
    this.#claims.set(key, taken);
    return { side, holding, failing: [taken] };
  }

  /** A hardened call has no one winner, so small policies with and without the entry propose inputs. */
  #hardened(policy: RulePolicy, edit: Edit, entry: Entry): Found<Change> {
    const [at, pattern] = [edit[entry.side] as number, String(entry.value)];
    const own = this.#listOn(entry.side, edit, entry) as MatchList;
    const theirs = this.#listOn(opposite(entry.side), edit, entry);
    const rule = policy.rules[at] as Rule;
    const between = (without: Rule[], having: Rule[], budget = this.#solver.budget) =>
      hardenedDifferences(
        { ...policy, rules: without },
        { ...policy, rules: having },
        budget,
        (call) => this.#shownBy([call]) !== "unknown",
      );
    const alone = { ...rule, match: narrowed(own, [pattern]) };
    const found = this.#shownBy(isAlternative(own, pattern) ? between([], [alone]).inputs : []);
    if (found !== "unknown") return found;

    this.#solver.budget.note(own.patterns.length * UNITS_PER_PATTERN + UNITS_PER_ENTRY);
    const withList = (patterns: string[]) => ({ ...rule, match: own.replaced(patterns) });
    const [without, having] = theirs
      ? [
          policy.rules.with(at, withList(theirs.patterns)),
          policy.rules.with(at, withList([...theirs.patterns, pattern])),
        ]
      : [policy.rules.toSpliced(at, 1), policy.rules.with(at, alone)];
    const { inputs, unknown } = between(without, having, new Budget(UNITS_PER_ENTRY));
    return inputs.length + unknown.length === 0 ? "none" : this.#shownBy(inputs);
  }
}

/** A rulebook's list may stand under a `not`, so the rule of either side may be the one to win. */
function valueReaches({ list, value }: Entry, rulebook: Rulebook): Reach[] {
  const isValue = conditionClaim(
    {
      field: list.slice(0, list.lastIndexOf(" ")),
      operator: "eq",
      value,
    },
    rulebook,
  );
  return SIDES.map((side) => ({ side, holding: (clause) => [isValue, clause], failing: [] }));
}

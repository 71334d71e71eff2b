// A call gets the most severe answer of its steps, so an invariant is proved of the steps that it matches.
import { ownValue } from "../../../templates/values.js";
import { firstFound, type Found } from "../../analysis/formula.js";
import { launching, mayCover, mayNameTransparent } from "../../analysis/hardened/covers.js";
import {
  doubtClaim,
  ladderForSort,
  matchClaim,
  stepLadderOf,
  type StepRung,
} from "../../analysis/hardened/ladder.js";
import type { Sort } from "../../analysis/hardened/shapes.js";
import {
  stepsOf,
  StepSolver,
  type Question,
  type StepClaim,
} from "../../analysis/hardened/solver.js";

import { deciderOf } from "../../interpreter/interpreter.js";
import { any } from "../../ir/logic.js";
import { isCommandRule } from "../../policy/hardened.js";
import type { Call } from "../../policy/module.js";
import type { Match, Rule, RulePolicy } from "../../policy/rule-file.js";

/** Some steps, and the answers that they must not get. */
interface Demand {
  subject: StepClaim;
  sort: Sort;
  forbidden: string[];
}

/** The match is read as a guard's. As under a guard, a step that only might meet it may be asked about. */
export function hardenedBreach(
  match: Match,
  forbidden: string[],
  policy: RulePolicy,
): Found<object> | "vacuous" {
  const guard: Rule = { action: "deny", reason: "", enabled: true, tags: [], source: "", match };
  // Alone, it has none of the exceptions that the policy's allow rules would make.
  const alone = { ...policy, rules: [guard] };
  const [meets, mightMeet] = [matchClaim(guard, alone), doubtClaim(guard, alone)];
  const prover = new Prover(policy);
  if (prover.solver.disprove({ holding: [meets], failing: [] })) return "vacuous";
  // A step that does not count is taken for allowed below, though only a rule can allow the call.
  const isAllowed = policy.rules.some(({ enabled, action }) => enabled && action === "allow");
  if (!isAllowed && forbidden.every((action) => action === "allow")) return "none";

  const lax = forbidden.filter((action) => action === "allow" || action === "passthrough");
  const sorts: Sort[] = match.paths.length > 0 ? ["effect", "guarded"] : ["effect"];
  const demands: Demand[] = [
    ...sorts.map((sort) => ({ subject: meets, sort, forbidden })),
    ...(mayMeetTransparent(match, policy)
      ? [{ subject: meets, sort: "command" as const, forbidden }]
      : []),
    ...sorts.map((sort) => ({ subject: mightMeet, sort, forbidden: lax })),
  ];
  // A call as people write them makes the best counter-example.
  const plain = prover.breach({ subject: meets, sort: "effect", forbidden }, true);
  if (typeof plain === "object") return plain;
  return firstFound(demands, (demand) =>
    firstFound([() => prover.launchedBreach(demand), () => prover.breach(demand, false)], (find) =>
      find(),
    ),
  );
}

/** Any other command has effects, and is judged by those steps. */
function mayMeetTransparent(match: Match, policy: RulePolicy): boolean {
  return isCommandRule(match) && mayNameTransparent(match, policy);
}

class Prover {
  readonly solver: StepSolver;
  readonly #ladder: StepRung[];
  readonly #decide: (call: Call) => { action: string };

  constructor(readonly policy: RulePolicy) {
    this.solver = new StepSolver(policy);
    this.#ladder = stepLadderOf(policy);
    this.#decide = deciderOf(policy);
  }

  breach({ subject, sort, forbidden }: Demand, isPlain: boolean): Found<Call> {
    const ladder = ladderForSort(this.#ladder, sort, this.policy);
    return firstFound(ladder.filter(isRule), (rung) => {
      const way = wayTo(rung, ladder, forbidden);
      if (!way) return "none";
      const accept = (call: Call) =>
        !(isPlain && isForeignScript(call)) && this.#gets(call, forbidden);
      return this.#solve({
        ...way,
        holding: [subject, rung, ...way.holding],
        sort,
        isPlain,
        accept,
      });
    });
  }

  /** A rule that allows a launcher such as `npx` also takes the steps of what that launches. */
  launchedBreach({ subject, sort, forbidden }: Demand): Found<Call> {
    const ladder = ladderForSort(this.#ladder, sort, this.policy);
    const covers = ladder.filter(({ ruleIndex }) =>
      mayCover(this.policy.rules[ruleIndex ?? -1], this.policy),
    );
    return firstFound(covers, (cover) => {
      const way = wayTo(cover, ladder, forbidden);
      const above = ladder.slice(0, ladder.indexOf(cover)).filter(isRule);
      const launcher = { holding: [cover], failing: above, sort: "command" as const };
      if (!way || this.solver.disprove(launcher)) return "none";
      const step = { holding: [subject, ...way.holding], failing: way.failing, sort };
      const inner = firstFound([true, false], (isPlain) => this.#solve({ ...step, isPlain }));
      if (typeof inner !== "object") return inner;
      const breachIn = (call: Call) =>
        launching(call, inner.value).find((both) => this.#isBreach(both, subject, forbidden));
      const outer = this.#solve({ ...launcher, accept: (call) => breachIn(call) !== undefined });
      const value = typeof outer === "object" && breachIn(outer.value);
      return value ? { value } : "unknown";
    });
  }

  #isBreach(call: Call, subject: StepClaim, forbidden: string[]): boolean {
    return stepsOf(call, this.policy.programs).some(subject.test) && this.#gets(call, forbidden);
  }

  #gets(call: Call, actions: string[]): boolean {
    this.solver.budget.note(this.policy.rules.length);
    return actions.includes(this.#decide(call).action);
  }

  #solve(question: Question<StepRung>): Found<Call> {
    const answer = this.solver.solve(question);
    return answer.kind === "input" ? { value: answer.input } : answer.kind;
  }
}

/** Its words are pooled, so it meets nearly any two rules at once, and shows a reader little. */
const isForeignScript = (call: Call) => ownValue(call.arguments, "script") !== undefined;

const isRule = ({ isDoubt }: StepRung) => !isDoubt;

/**
 * What else a step that this rule matches needs, to get a forbidden answer, if it can. A doubt
 * above the rule turns any answer but a deny into an ask.
 */
function wayTo(
  rung: StepRung,
  ladder: StepRung[],
  forbidden: string[],
): { holding: StepClaim[]; failing: StepRung[] } | undefined {
  const above = ladder.slice(0, ladder.indexOf(rung));
  const doubts = rung.outcome === "deny" ? [] : above.filter(({ isDoubt }) => isDoubt);
  const [rules, forbidsAsk] = [above.filter(isRule), forbidden.includes("ask")];
  if (forbidden.includes(rung.outcome))
    return { holding: [], failing: forbidsAsk ? rules : [...rules, ...doubts] };
  if (!forbidsAsk || doubts.length === 0) return undefined;
  const someDoubt: StepClaim = {
    condition: any(doubts.map(({ condition }) => condition)),
    test: (step) => doubts.some(({ test }) => test(step)),
  };
  return { holding: [someDoubt], failing: rules };
}

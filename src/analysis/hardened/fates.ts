// What becomes of each rule of a hardened policy.
import { judgeCall } from "../../interpreter/hardened/judge.js";
import type { Call } from "../../policy/module.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import type { Fate } from "../fate.js";
import { stepLadderOf, type StepRung } from "./ladder.js";
import type { Question, StepSolver } from "./solver.js";

export function hardenedFates(
  policy: RulePolicy,
  solver: StepSolver,
  isAsked: (ruleIndex: number) => boolean,
): Map<number, Fate> {
  const ladder = stepLadderOf(policy);
  const fates = new Map<number, Fate>();
  ladder.forEach(({ ruleIndex, isDoubt }, at) => {
    if (ruleIndex === null || isDoubt || !isAsked(ruleIndex)) return;
    const isSpent = solver.budget.isSpent;
    fates.set(ruleIndex, isSpent ? { kind: "unknown" } : fateAt(at, ladder, policy, solver));
  });
  return fates;
}

function fateAt(at: number, ladder: StepRung[], policy: RulePolicy, solver: StepSolver): Fate {
  const rung = ladder[at] as StepRung;
  const winnerOf = (call: Call) => {
    solver.budget.note(policy.rules.length);
    return judgeCall(policy, policy.programs, call).decision.ruleIndex;
  };
  // A rule may decide steps, and yet no whole call, where another step's rule comes before it.
  const seen = { decidesStep: false };
  const accept = (call: Call) => {
    seen.decidesStep = true;
    return winnerOf(call) === rung.ruleIndex;
  };
  const failing = ladder.slice(0, at).filter(({ isDoubt }) => !isDoubt);
  const question = { holding: [rung], failing, accept };
  const plain = solver.solve({ ...question, isPlain: true });
  if (plain.kind === "input") return { kind: "decides", example: plain.input };

  const takenBy = (because: StepRung[], asked: Question<StepRung>) => {
    const culprits = fewestOf(because, asked, solver).map(({ ruleIndex }) => ruleIndex);
    const isTaken = (call: Call) => culprits.includes(winnerOf(call) ?? -1);
    const own = solver.solve({ holding: [rung], failing: [], isPlain: true, accept: isTaken });
    return { culprits, ...(own.kind === "input" && { taken: own.input }) };
  };
  const any = solver.solve(question);
  if (any.kind === "none") {
    const doubt = ladder[at + 1];
    const inDoubt = doubt?.isDoubt
      ? solver.solve({ holding: [doubt], failing: ladder.slice(0, at + 1), accept })
      : any;
    const example = inDoubt.kind === "input" && { example: inDoubt.input };
    const kind = inDoubt.kind === "none" ? "dead" : "only-doubts";
    return { kind, ...takenBy(any.because, question), ...example };
  }
  const example = any.kind === "input" && { example: any.input };
  const hidden = plain.kind === "none" && takenBy(plain.because, { ...question, isPlain: true });
  if (hidden && (hidden.taken || !seen.decidesStep))
    return { kind: "plainly-hidden", ...hidden, ...example };
  return seen.decidesStep ? { kind: "decides", ...example } : { kind: "unknown" };
}

/** One earlier rule is often enough on its own. */
function fewestOf(
  because: StepRung[],
  question: Question<StepRung>,
  solver: StepSolver,
): StepRung[] {
  const few = [[], ...because.toReversed().map((one) => [one])];
  return few.find((failing) => solver.disprove({ ...question, failing })) ?? because;
}

/** For each rule and doubt, a call with a step that it decides, or else with one that it matches. */
export function hardenedExamples(policy: RulePolicy, solver: StepSolver): Call[] {
  const ladder = stepLadderOf(policy);
  return ladder.flatMap((rung, at) => {
    if (solver.budget.isSpent) return [];
    const failing = ladder.slice(0, at);
    for (const more of [{ failing, isPlain: true }, { failing }, { failing: [] }]) {
      const answer = solver.solve({ holding: [rung], ...more });
      if (answer.kind === "input") return answer.input;
    }
    return [];
  });
}

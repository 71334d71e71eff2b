import { isDeepStrictEqual } from "node:util";
import type { InputKind } from "../analysis/inputs.js";
import { kindOf, ladderOf } from "../analysis/ladder.js";
import { Solver } from "../analysis/solver.js";
import type { RuleDecision } from "../policy/module.js";
import type { Policy } from "../policy/policy.js";
import { align } from "./align.js";
import { changeFinder, inReviewOrder, winnersOf } from "./changes.js";
import { crossings } from "./crossings.js";
import { hardenedCrossings } from "./hardened.js";
import type { Change, Comparison, DiffResult, Rewording } from "./types.js";

export function diffPolicies(before: Policy, after: Policy): DiffResult {
  if (before.kind !== after.kind)
    throw new TypeError("A rulebook cannot be compared with rule files");
  return {
    ...compare(before, after, kindOf(before)),
    ...(before.kind === "rules" && { connections: compare(before, after, "connection") }),
    rewordings: rewordings(before, after),
  };
}

function compare(before: Policy, after: Policy, kind: InputKind): Comparison {
  const solver = new Solver();
  const isHardened =
    kind === "call" &&
    before.kind === "rules" &&
    after.kind === "rules" &&
    (before.hardened || after.hardened);
  const { inputs, unknown: doubts } = isHardened
    ? hardenedCrossings(before, after, solver)
    : crossings(ladderOf(before, kind), ladderOf(after, kind), kind, solver);

  const changeFor = changeFinder(before, after, kind);
  const changes = new Map<string, Change>();
  const size = "rules" in before ? before.rules.length : 1;
  for (const input of inputs) {
    // Proposals for hardened mode are many, and each costs two runs of the interpreter.
    if (isHardened && solver.budget.isSpent && changes.size > 0) break;
    solver.budget.note(4 * size);
    const change = changeFor(input);
    if (change && !changes.has(winnersOf(change))) changes.set(winnersOf(change), change);
  }
  const unknown = doubts.flatMap(({ side, ruleIndex, open }) => {
    const own = [...changes.values()].filter(
      (change) => (change[side] as RuleDecision).ruleIndex === ruleIndex,
    );
    const shown = own.map((change) => change[side === "before" ? "after" : "before"].action);
    return open?.every((action) => shown.includes(action)) ? [] : { side, ruleIndex };
  });
  const verdict = changes.size > 0 ? "different" : unknown.length > 0 ? "unknown" : "equivalent";
  return { verdict, changes: inReviewOrder([...changes.values()]), unknown };
}

function rewordings(before: Policy, after: Policy): Rewording[] {
  const wordsOf = (policy: Policy, index: number): Record<string, unknown> => {
    if (policy.kind === "rulebook") return { rule_id: policy.rulebook.rules[index]?.rule_id };
    const { reason, description, tags } = policy.rules[index] ?? {};
    return { reason, description, tags };
  };
  const ladder = ladderOf(before);
  const pairs = align(ladder, ladderOf(after));
  return ladder.flatMap((rung) => {
    const [from, to = null] = [rung.ruleIndex, pairs.get(rung)?.ruleIndex];
    if (from === null || to === null) return [];
    const [old, current] = [wordsOf(before, from), wordsOf(after, to)];
    const fields = Object.keys(old).filter(
      (field) => !isDeepStrictEqual(old[field], current[field]),
    );
    return fields.length > 0 ? { before: from, after: to, fields } : [];
  });
}

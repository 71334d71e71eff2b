import { conditionClaim } from "../../analysis/clauses.js";
import { oneOf } from "../../diagnostics/wording.js";
import type { Policy } from "../../policy/policy.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import type { RulebookPolicy } from "../../policy/rulebook.js";
import { comparisonsOf } from "./account.js";
import { compare, comparisonOf, pairOf } from "./compare.js";
import { policyEdit } from "./edits.js";
import { diffExtended } from "./extended.js";
import { renamedFields, withBothNames, withNewNames } from "./renames.js";
import { rewordings } from "./rewordings.js";
import { ruleFileEdits } from "./rule-file-edits.js";
import { rulebookEdits } from "./rulebook-edits.js";
import type { Change, Comparison, DiffResult } from "./types.js";

export function diffPolicies(before: Policy, after: Policy): DiffResult {
  if (before.kind === "rules" && after.kind === "rules") return diffRuleFiles(before, after);
  if (before.kind !== "rulebook" || after.kind !== "rulebook")
    throw new TypeError("A rulebook cannot be compared with rule files");
  const result =
    before.rulebook.extension || after.rulebook.extension
      ? diffExtended(before, after)
      : (diffRenamed(before, after) ?? diffRulebooks(before, after));
  const { version } = after.rulebook;
  const isUnmarked =
    result.edits.length + result.rewordings.length > 0 && version === before.rulebook.version;
  return { ...result, ...(isUnmarked && { unchangedVersion: version }) };
}

function diffRuleFiles(before: RulePolicy, after: RulePolicy): DiffResult {
  const edits = ruleFileEdits(before, after);
  const pairs = [pairOf(before, after, "call"), pairOf(before, after, "connection")] as const;
  const [calls, connections] = comparisonsOf([...pairs], edits) as [Comparison, Comparison];
  return { ...calls, connections, edits, rewordings: rewordings(before, after, pairs[0].lists) };
}

function diffRulebooks(before: RulebookPolicy, after: RulebookPolicy): DiffResult {
  const edits = rulebookEdits(before.rulebook, after.rulebook);
  const pair = pairOf(before, after, "facts");
  const [facts] = comparisonsOf([pair], edits) as [Comparison];
  return { ...facts, edits, rewordings: rewordings(before, after, pair.lists) };
}

/**
 * A renamed field is one edit. Its changes are those of inputs that keep the old name, and the other
 * edits are compared as if both sides had the new one. If it changes nothing, it is no help.
 */
function diffRenamed(before: RulebookPolicy, after: RulebookPolicy): DiffResult | undefined {
  const renames = renamedFields(before.rulebook, after.rulebook);
  if (renames.size === 0) return undefined;
  const pair = pairOf(before, after, "facts");
  const [olds, currents] = [[...renames.keys()], [...renames.values()]];
  const stale = compare(pair, [
    conditionClaim({ any: olds.map((field) => ({ field, operator: "exists" })) }),
    conditionClaim({ all: currents.map((field) => ({ field, operator: "not_exists" })) }),
  ]);
  if (stale.changes.length === 0) return undefined;

  const rest = diffRulebooks(
    { ...before, rulebook: withNewNames(before.rulebook, renames) },
    after,
  );
  const region = `${oneOf(olds)} is given and ${oneOf(currents)} is not`;
  const changes = [
    ...stale.changes.map((change): Change => ({ ...change, region, edit: rest.edits.length })),
    ...rest.changes.map((change) => ({
      ...change,
      ...pair.changeFor(withBothNames(change.input, renames)),
    })),
  ];
  const differences = [...renames].map(([old, current]) => `${old} is now ${current}`);
  return {
    ...rest,
    ...comparisonOf(changes, [...stale.unknown, ...rest.unknown]),
    edits: [...rest.edits, ...policyEdit("renamed", differences)],
  };
}

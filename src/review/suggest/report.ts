// What `suggest` prints: a rule file of the proposals, under comments on how the rules are used.
import { counted, printable } from "../../diagnostics/wording.js";
import { ruleLabel, rulePlace } from "../explain/rule-labels.js";
import { proposalsYaml } from "./proposals-yaml.js";
import { placeForProposals } from "./replay.js";
import type { LoadedRules, Suggestions } from "./suggest.js";
import type { Survey } from "./survey.js";

export function suggestionsText(suggestions: Suggestions, loaded: LoadedRules): string {
  const { survey, proposals } = suggestions;
  const paragraphs = [
    totals(survey),
    firedRules(survey, loaded),
    idleRules(survey, loaded),
    advice(suggestions, loaded),
  ];
  const comments = paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => `# ${printable(line)}\n`).join(""));
  return comments.join("\n") + proposalsYaml(proposals);
}

function totals({ actions, changed }: Survey): string[] {
  const all = Object.values(actions).reduce((sum, count) => sum + count);
  const each = Object.entries(actions).map(
    ([action, count]) => `${count.toLocaleString("en")} ${action}`,
  );
  const changes = `The log has another action for ${changed.toLocaleString("en")} of them. These counts are today's policy's.`;
  return [`${counted(all, "call")}: ${each.join(", ")}.`, ...(changed > 0 ? [changes] : [])];
}

function firedRules({ fired }: Survey, loaded: LoadedRules): string[] {
  const rows = loaded.policy.rules
    .map(({ action }, index) => ({ action, index, calls: fired[index] ?? 0 }))
    .filter(({ calls }) => calls > 0)
    .sort((a, b) => b.calls - a.calls)
    .map(
      ({ action, index, calls }) =>
        `${String(calls).padStart(7)}  ${action.padEnd(5)}  ${ruleLabel(loaded, index)}`,
    );
  return rows.length > 0 ? ["Rules that fired, by calls:", ...rows] : [];
}

/** A pack's rules are not the user's to remove, so they are only counted. */
function idleRules({ fired }: Survey, loaded: LoadedRules): string[] {
  const rows: string[] = [];
  const packs = new Map<string, number>();
  for (const [index, { enabled, action, source }] of loaded.policy.rules.entries()) {
    if (!enabled || fired[index]) continue;
    if (source.startsWith("policyc:")) packs.set(source, (packs.get(source) ?? 0) + 1);
    else rows.push(`  ${action.padEnd(5)}  ${ruleLabel(loaded, index)}`);
  }
  for (const [pack, count] of packs) rows.push(`  ${counted(count, "rule")} of ${pack}`);
  return rows.length > 0 ? ["Rules that never fired:", ...rows] : [];
}

function advice({ survey, proposals, saved }: Suggestions, loaded: LoadedRules): string[] {
  const uncovered = `${counted(survey.uncovered, "call")} that no rule covers`;
  if (proposals.length === 0)
    return [`No narrow rule would allow two or more of the ${uncovered}.`];
  const closing = rulePlace(loaded, placeForProposals(loaded.policy));
  return [
    `These would allow ${saved.toLocaleString("en")} of the ${uncovered}.`,
    `Add those that you want ${closing ? `just before ${closing}` : "after your last rule"}.`,
  ];
}

import { quoted } from "../../diagnostics/wording.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { leavesIn } from "../../policy/rulebook.js";
import type { Document } from "../../load/document.js";
import { ownValue } from "../../../templates/values.js";
import { modeOf } from "../../policy/hardened.js";
import type { Policy } from "../../policy/policy.js";
import { RESERVED_KEYS } from "../../policy/reserved-keys.js";
import type { Match, Rule } from "../../policy/rule-file.js";
import type { Finding } from "./finding.js";
import { patternListsOf, type PatternList } from "./pattern-lists.js";

const UPSTREAM = { rules: 256, stars: 2 };
const NOTE = { code: "not-portable", severity: "note" } as const;

/** What policyc accepts, and the engine that defines the format would refuse or never match. */
export function unportableRules(policy: Policy): Finding[] {
  if (policy.kind === "rulebook") {
    if (policy.rulebook.extension) return [];
    return policy.rulebook.rules.flatMap(({ condition }, ruleIndex) => {
      const key = leavesIn(condition)
        .flatMap(({ field }) => field.split("."))
        .find((name) => RESERVED_KEYS.has(name));
      const message = `this rule reads ${quoted(key)}, a key that a Decide request may not have`;
      return key === undefined
        ? []
        : { ...NOTE, ruleIndex, at: ["condition"], message, hint: "rename the field" };
    });
  }
  const findings = policy.rules.flatMap((rule, ruleIndex) =>
    patternListsOf(rule.match).flatMap((list) =>
      list.patterns.flatMap((pattern, index): Finding[] => {
        const fault = faultOf(pattern, list, modeOf(rule, policy));
        return fault
          ? [
              {
                ...NOTE,
                ruleIndex,
                at: [...list.at, index],
                message: `${quoted(pattern)} ${fault[0]}`,
                hint: fault[1],
              },
            ]
          : [];
      }),
    ),
  );
  findings.push(...ownKeys(policy.rules));
  if (policy.rules.length <= UPSTREAM.rules) return findings;
  const message = `by default, upstream refuses more than ${UPSTREAM.rules} rules`;
  return [
    ...findings,
    { ...NOTE, ruleIndex: UPSTREAM.rules, message, hint: "merge rules, or raise upstream's limit" },
  ];
}

/** A policy that has one of these is likely to have many, so only the first of each is noted. */
function ownKeys(rules: Rule[]): Finding[] {
  const keys: [at: string[], isIn: (match: Match) => boolean][] = [
    [["effects"], ({ effects }) => effects.length > 0],
    [["context"], ({ context }) => context.length > 0],
    [["argv", "subcommand"], ({ argv }) => !!argv?.subcommand.length],
  ];
  return keys.flatMap(([at, isIn]) => {
    const ruleIndex = rules.findIndex(({ match, patternMode }) => !patternMode && isIn(match));
    const message = `upstream has no \`${at.join(".")}\`, and would refuse this file`;
    return ruleIndex < 0 ? [] : { ...NOTE, ruleIndex, at: ["match", ...at], inKey: true, message };
  });
}

function faultOf(
  pattern: string,
  { kind, followsMode }: PatternList,
  mode: string,
): [string, string] | undefined {
  if (kind === "ips" && /:.*\/\d+$/.test(pattern))
    return ["is an IPv6 block, which upstream never matches", "add a glob for it"];
  if (kind === "domains" && /^[^*?[]*\P{ASCII}[^*?[]*$/u.test(pattern))
    return ["is not ASCII, so upstream never matches it", "write it in its `xn--` form"];
  const stars = pattern.replace(/\\[^]|\[[^\]]*\]/g, "x").match(/\*+/g)?.length ?? 0;
  if ((followsMode && mode === "regex") || stars <= UPSTREAM.stars) return undefined;
  return [
    `has more than ${UPSTREAM.stars} stars, which upstream refuses by default`,
    "use `argv`, or raise upstream's limit",
  ];
}

export function unportableSyntax(document: Document): Diagnostic[] {
  const merges = document.mergeKeys.slice(0, 1).map((place) => ({
    ...NOTE,
    ...place,
    message: "by default, upstream refuses merge keys",
    hint: "write the keys out",
  }));
  if (ownValue(document.value, "rules") !== null) return merges;
  return [
    ...merges,
    document.diagnose({
      ...NOTE,
      at: ["rules"],
      message: "upstream refuses `rules` with no value",
      hint: "write `rules: []`",
    }),
  ];
}

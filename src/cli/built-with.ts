// Reads from a generated file what it was built with, to compare that with this policyc. Nothing is run.
import { VERSION } from "#helpers";
import { programsFromJson } from "../../templates/effects/program-index.js";
import { attempt } from "../../templates/machine/system.js";
import { describeRule, FINGERPRINT } from "../lower/describe-rule.js";
import { needsSteps } from "../policy/hardened.js";
import { programsForLayers } from "../policy/programs.js";
import type { Rule, RulePolicy } from "../policy/rule-file.js";
import { comment } from "../emit/code.js";
import { NEVER_REACHED } from "../emit/decisions.js";
import { BUILT_WITH } from "../emit/program-table.js";
import { PACKS_BANNER } from "../emit/runtime-file.js";
import { HELPERS } from "../emit/templates.js";

/**
 * How this policyc would build `policy` differently, a line for each thing. `generated` is the text of
 * the files that were built from `layers`, of which the policy is one.
 */
export function changesSinceBuild(
  generated: string,
  policy: RulePolicy,
  layers: RulePolicy[],
): string[] {
  const version = new RegExp(`^${BUILT_WITH}(.*)`, "m").exec(generated)?.[1];
  const changes = [
    ...changedPrograms(generated, layers),
    ...(hasOtherHelpers(generated)
      ? ["policyc's own code for reading and judging calls has changed"]
      : []),
    ...changedPackRules(generated, policy, layers, version !== undefined),
  ];
  if (version === VERSION && changes.length === 0) return [];
  const then =
    version === undefined ? "a policyc that did not record its version" : `policyc ${version}`;
  return [
    `the base was built with ${then}, and this is ${VERSION}; what that changes is not proved`,
    ...changes,
  ];
}

function changedPackRules(
  generated: string,
  policy: RulePolicy,
  layers: RulePolicy[],
  hasFingerprints: boolean,
): string[] {
  const own = policy.rules.filter(isOfPack);
  if (own.length === 0) return [];
  const commentOf = (rule: Rule) =>
    comment(describeRule(rule).filter((line) => hasFingerprints || !line.startsWith(FINGERPRINT)))
      .text;
  const all = layers.flatMap(({ rules }) => rules);
  const [then, now] = [ruleCommentsIn(generated), new Set(all.map(commentOf))];
  const ofPacks = ruleCommentsIn(generated.slice(Math.max(0, generated.indexOf(PACKS_BANNER))));
  const gone = [...ofPacks].filter((text) => !now.has(text)).map(headlineOf);
  const come = own.filter((rule) => !then.has(commentOf(rule)));
  const headlines = all
    .filter((rule) => !then.has(commentOf(rule)))
    .map((rule) => headlineOf(commentOf(rule)));

  const changes = [
    ...come.map((rule) => {
      const headline = headlineOf(commentOf(rule));
      return `the pack ${String(rule.pack)} has a ${gone.includes(headline) ? "changed" : "new"} rule: ${rule.action}: ${rule.reason}`;
    }),
    ...gone
      .filter((headline) => !headlines.includes(headline))
      .map((headline) => `a pack has lost a rule: ${headline}`),
  ];
  const order = [...new Set(all.filter(isOfPack).map(commentOf))];
  const isReordered = order.length === ofPacks.size && order.join() !== [...ofPacks].join();
  return gone.length + headlines.length === 0 && isReordered
    ? ["the packs' rules are in another order"]
    : changes;
}

const isOfPack = ({ pack }: Rule) => pack !== undefined;
const headlineOf = (text: string) => (text.split("\n", 1)[0] ?? "").slice("// ".length);

function ruleCommentsIn(generated: string): Set<string> {
  const comments = generated.match(/^ *\/\/ (?:allow|deny|ask): .*(?:\n *\/\/ .*)*/gm) ?? [];
  return new Set(
    comments.map((text) => text.replace(/^ +/gm, "").replace(`\n// ${NEVER_REACHED}`, "")),
  );
}

function changedPrograms(generated: string, layers: RulePolicy[]): string[] {
  const then = attempt(() => programsIn(generated));
  if (!then) return ["the base's program table is in a form that cannot be compared"];
  const now = new Set(
    programsForLayers(layers)
      .filter((_, index) => needsSteps(layers[index] as RulePolicy))
      .flatMap((table) => Object.entries(table).map((entry) => JSON.stringify(entry))),
  );
  const differing = [...then, ...now].filter((entry) => !then.has(entry) || !now.has(entry));
  const names = differing.map((entry) => (JSON.parse(entry) as [string])[0].split(" ", 1)[0]);
  return names.length > 0
    ? [`programs that have changed: ${[...new Set(names)].sort().join(", ")}`]
    : [];
}

/** Each entry as the JSON of its names and its usage. */
function programsIn(generated: string): Set<string> | undefined {
  const [, parts, texts] =
    /^const PROGRAM_PARTS = ([^]*?)^const PROGRAM_TEXTS = ([^]*)/m.exec(generated) ?? [];
  if (parts === undefined || texts === undefined) return undefined;
  const membersOf = (code: string) =>
    Array.from(
      code.matchAll(/^ {2}([\w$]+|".*?"): `(\{[^`]*|[["@][^`]*)`,$/gm),
      ([, key = "", text = ""]) =>
        [
          key.startsWith('"') ? (JSON.parse(key) as string) : key,
          text.replaceAll("\\\\", "\\"),
        ] as const,
    );
  const partsByName = Object.fromEntries(membersOf(parts));
  return new Set(
    membersOf(texts).map(([names, text]) => {
      // One at a time, since each layer's table may have its own entry for these names.
      const table = programsFromJson({ [names]: text }, partsByName);
      const [entry] = table.entriesNamed(names.toLowerCase().replace(/ .*/, ""));
      return JSON.stringify([names, entry?.readUsage()]);
    }),
  );
}

function hasOtherHelpers(generated: string): boolean {
  const declared = generated.matchAll(/^(?:async function|function\*?|const|class) (\w+)/gm);
  return Array.from(declared, ([, name = ""]) => HELPERS.get(name)).some(
    (helper) => helper && !generated.includes(helper.js) && !generated.includes(helper.ts),
  );
}

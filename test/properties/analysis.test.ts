import { isIP } from "node:net";
import fc from "fast-check";
import { expect, test } from "vitest";
import { check, diff, interpret } from "../../src/index.js";
import { readCall } from "../../src/interpreter/call.js";
import { command } from "../support/calls.js";
import { everydayScript, hardenedCallWith } from "../support/hardened-calls.js";
import { sourceOf } from "../support/modules.js";
import { ruleFileCase } from "../support/rule-files.js";
import { rulebookCase } from "../support/rulebooks.js";
import { script } from "../support/scripts.js";
import { seeded } from "../support/seeded.js";

/** Proofs assume well-formed hosts and addresses, so these calls have only such. */
const wellFormed = (call) =>
  readCall(call, false).targets.every(({ host, addresses }) =>
    addresses.length > 0 ? isIP(host) && !host.includes("ffff") : /^[\w-]+(\.[\w-]+)*$/.test(host),
  );

const ruleFiles = (settings) =>
  ruleFileCase({ maxRules: 7, ...settings }).map(({ sources, options, calls }) => ({
    policy: { rules: sources.flatMap(({ text }) => JSON.parse(text).rules) },
    options,
    inputs: calls.filter(wellFormed),
  }));

const FORMATS = [
  ["rule files", ruleFiles(), 60],
  [
    "hardened rule files",
    ruleFiles({
      calls: hardenedCallWith(fc.oneof(everydayScript, everydayScript, command, script)),
      more: { hardened: true },
    }),
    25,
  ],
  [
    "rulebooks",
    rulebookCase.map(({ sources, inputs }) => ({ policy: JSON.parse(sources[0].text), inputs })),
    150,
  ],
];

/** Copies, swaps or drops a rule, which often changes nothing. */
const edit = fc.tuple(fc.constantFrom("copy", "swap", "drop"), fc.nat(20), fc.nat(20));
function edited(policy, [kind, from, to]) {
  const rules = [...policy.rules];
  const [a, b] = [from % rules.length, to % rules.length];
  if (kind === "copy")
    rules.splice(b, 0, "rule_id" in rules[a] ? { ...rules[a], rule_id: "ab_copy" } : rules[a]);
  else if (kind === "swap") [rules[a], rules[b]] = [rules[b], rules[a]];
  else if (rules.length > 1) rules.splice(a, 1);
  return { ...policy, rules };
}

const outcomeOf = ({ status, action }) => `${status} ${action}`;

test.each(FORMATS)("no input contradicts a proof about %s", async (_, cases, runs) => {
  const seen = { equivalent: 0, different: 0, dead: 0 };
  await fc.assert(
    fc.asyncProperty(cases, edit, async ({ policy, options, inputs }, change) => {
      const changed = edited(policy, change);
      const [before, after] = [[sourceOf(policy)], [sourceOf(changed)]];
      const [old, current] = [interpret(before, options), interpret(after, options)];
      const differs = (input) => outcomeOf(old.decide(input)) !== outcomeOf(current.decide(input));

      const { verdict, changes } = await diff(before, after, options);
      seen[verdict]++;
      expect(changes.filter(({ input }) => !differs(input))).toEqual([]);
      if (verdict === "equivalent") expect(inputs.filter(differs)).toEqual([]);

      const dead = (await check(after, options)).filter(({ code }) =>
        ["shadowed-rule", "never-matches"].includes(code),
      );
      seen.dead += dead.length;
      const probes = [...inputs, ...changes.map(({ input }) => input)];
      for (const { ruleIndex } of dead) {
        const { rule_id } = changed.rules[ruleIndex];
        const wins = (d) => (rule_id ? d.matched_rule_id === rule_id : d.ruleIndex === ruleIndex);
        expect(probes.filter((input) => wins(current.decide(input)))).toEqual([]);
      }
    }),
    seeded(runs),
  );
  for (const count of [seen.equivalent, seen.different, seen.dead])
    expect(count).toBeGreaterThan(runs / 12);
});

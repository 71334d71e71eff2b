import { isIP } from "node:net";
import fc from "fast-check";
import { expect, test } from "vitest";
import { boxClaim } from "../../src/analysis/boxes.js";
import { severityOf } from "../../src/analysis/severity.js";
import { Solver } from "../../src/analysis/solver.js";
import { loadSuite } from "../../src/review/cases/load.js";
import { prove } from "../../src/review/cases/prove.js";
import { winnerOf } from "../../src/review/diff/causes.js";
import { winnersOf } from "../../src/review/diff/changes.js";
import { pairOf } from "../../src/review/diff/compare.js";
import { boxesOf } from "../../src/review/diff/fact-regions.js";
import { check, diff, interpret } from "../../src/index.js";
import { readCall } from "../../src/interpreter/call.js";
import { command } from "../support/calls.js";
import { everydayScript, hardenedCallWith } from "../support/hardened-calls.js";
import { loadPolicy } from "../../src/load/load.js";
import { json, rulebookOf, sourceOf } from "../support/modules.js";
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
  ["rule files", ruleFiles(), 30],
  [
    "hardened rule files",
    ruleFiles({
      calls: hardenedCallWith(fc.oneof(everydayScript, everydayScript, command, script)),
      more: { hardened: true },
    }),
    20,
  ],
  [
    "rulebooks",
    rulebookCase.map(({ sources, inputs }) => ({ policy: JSON.parse(sources[0].text), inputs })),
    80,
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

      const { verdict, changes, unknown } = await diff(before, after, options);
      seen[verdict]++;
      expect(changes.filter(({ input }) => !differs(input))).toEqual([]);
      if (verdict === "equivalent") expect(inputs.filter(differs)).toEqual([]);
      // `--fail-on loosening` rests on this.
      const isLooser = (input) =>
        current.decide(input).status !== "needs_input" &&
        severityOf(current.decide(input)) < severityOf(old.decide(input));
      if (unknown.length === 0 && !changes.some(({ direction }) => direction === "loosens"))
        expect(inputs.filter((input) => differs(input) && isLooser(input))).toEqual([]);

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

/** Every list in a policy's rules that has more than one entry. */
function listsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  const isList = Array.isArray(value) && value.every((item) => typeof item !== "object");
  return isList ? (value.length > 1 ? [value] : []) : Object.values(value).flatMap(listsIn);
}

/** Takes the first entry from some list. */
function withoutEntry(policy, pick) {
  const copy = JSON.parse(json(policy));
  const lists = listsIn(copy.rules.map(({ match, condition }) => match ?? condition));
  lists[pick % lists.length]?.shift();
  return copy;
}

/** Entries that no input meets, so that lists are long enough to be taken as sets. */
function padded({ rules, ...policy }) {
  const fillers = (make) => Array.from({ length: 50 }, (_, at) => make(at));
  const pad = (list, make) => list && [[list], fillers(make)].flat(2);
  const inNetwork = ({ domains, ips, ...rest }) => ({
    ...rest,
    domains: pad(domains, (at) => `filler${at}.invalid`),
    ips: pad(ips, (at) => `198.18.${at}.0/24`),
  });
  const inMatch = ({ tools, network, ...rest } = {}) => ({
    ...rest,
    tools: pad(tools, (at) => `filler${at}`),
    network: network && inNetwork(network),
  });
  return {
    ...policy,
    rules: rules.map((rule) => (rule.rule_id ? rule : { ...rule, match: inMatch(rule.match) })),
  };
}

test.each(FORMATS)(
  "no input contradicts what is said of an entry in %s",
  async (_, cases, runs) => {
    const seen = { alters: 0, none: 0, unknown: 0 };
    await fc.assert(
      fc.asyncProperty(
        cases,
        fc.nat(50),
        fc.boolean(),
        async ({ policy, options, inputs }, pick, isLong) => {
          const sides = [policy, withoutEntry(policy, pick)].map((one) => [
            sourceOf(isLong ? padded(one) : one),
          ]);
          // A list of paths may be left with only exceptions.
          fc.pre(isValid(sides[1], options));
          const [old, current] = sides.map((sources) => interpret(sources, options));
          const differs = (input) =>
            outcomeOf(old.decide(input)) !== outcomeOf(current.decide(input));

          const { verdict, changes, connections, edits } = await diff(...sides, options);
          expect(changes.filter(({ input }) => !differs(input))).toEqual([]);
          if (verdict === "equivalent") expect(inputs.filter(differs)).toEqual([]);
          for (const { value, effect } of edits.flatMap(({ entries }) => entries)) {
            seen[effect]++;
            const shown = [...changes, ...(connections?.changes ?? [])];
            expect(shown.some(({ entry }) => Object.is(entry?.value, value))).toBe(
              effect === "alters",
            );
            if (effect === "none") expect([...inputs.filter(differs), ...shown]).toEqual([]);
          }
        },
      ),
      seeded(Math.ceil(runs / 2)),
    );
    expect(Math.min(seen.alters, seen.none)).toBeGreaterThan(0);
  },
);

function isValid(sources, options) {
  try {
    return Boolean(loadPolicy(sources, options));
  } catch {
    return false;
  }
}

test("a rulebook's regions hold the inputs that change in that way, and no others", () => {
  let inside = 0;
  fc.assert(
    fc.property(FORMATS[2][1], edit, ({ policy, inputs }, change) => {
      const [before, after] = [policy, edited(policy, change)].map(
        (one) => loadPolicy([sourceOf(one)]).policy,
      );
      const { lists, changeFor } = pairOf(before, after, "facts");
      const admitted = inputs.filter((input) => !lists.sides.before[0].test(input));
      const example = admitted.map(changeFor).find(Boolean);
      if (!example) return;
      const winners = {
        before: winnerOf(lists, before, example, "before"),
        after: winnerOf(lists, after, example, "after"),
      };
      const rulebooks = { before: before.rulebook, after: after.rulebook };
      const above = {
        before: lists.above("before", winners.before),
        after: lists.above("after", winners.after),
      };
      const { boxes, isWhole } = boxesOf(rulebooks, example.input, winners, above, new Solver());
      for (const input of admitted) {
        const isInside = boxes.some((box) => boxClaim(box).test(input));
        const other = changeFor(input);
        if (isInside || isWhole)
          expect(other !== undefined && winnersOf(other) === winnersOf(example)).toBe(isInside);
        inside += Number(isInside);
      }
    }),
    seeded(150),
  );
  expect(inside).toBeGreaterThan(50);
});

/** The answers that can be forbidden together. In hardened mode, these are about the whole call. */
const MILD = { rules: ["allow", "passthrough", "ask"], rulebook: ["yes", "review", "needs_input"] };
const answerOf = ({ status, decision, action }) =>
  status === "needs_input" ? status : (decision ?? action);

test.each(FORMATS)("no input breaks a proved invariant of %s", (_, cases, runs) => {
  const seen = { proved: 0, broken: 0 };
  fc.assert(
    fc.property(
      cases,
      fc.nat(20),
      fc.integer({ min: 1, max: 3 }),
      ({ policy, options, inputs }, pick, count) => {
        const rules = policy.rules.map((rule, at) =>
          rule.outcome
            ? { ...rule, outcome: { ...rule.outcome, decision: ["no", "yes", "review"][at % 3] } }
            : rule,
        );
        const sources = [sourceOf({ ...policy, rules })];
        const loaded = loadPolicy(sources, options).policy;
        const { match, condition } = rules[pick % rules.length];
        const never = MILD[loaded.kind].slice(0, count);
        const suite = loadSuite(
          sourceOf({ invariants: [{ name: "it", match, condition, never }] }),
          loaded,
        );
        const breach = prove(suite.invariants[0], loaded);

        const alone = condition
          ? rulebookOf([condition])
          : { rules: [{ match, action: "deny", reason: "It is about this" }] };
        const [subject, { decide }] = [
          interpret([sourceOf(alone)], options),
          interpret(sources, options),
        ];
        const meets = (input) => ["r0", "deny"].includes(subject.decide(input).action);
        const isForbidden = (input) => never.includes(answerOf(decide(input)));
        if (typeof breach === "object") {
          seen.broken++;
          expect(isForbidden(breach.value)).toBe(true);
          expect(meets(breach.value) || subject.decide(breach.value).action === "ask").toBe(true);
        } else if (breach !== "unknown") {
          seen.proved++;
          expect(
            inputs.filter((input) => meets(input) && (breach === "vacuous" || isForbidden(input))),
          ).toEqual([]);
        }
      },
    ),
    seeded(runs),
  );
  expect(Math.min(seen.proved, seen.broken)).toBeGreaterThan(runs / 12);
});

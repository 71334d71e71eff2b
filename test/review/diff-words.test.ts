import { describe, expect, test } from "vitest";
import { diffPolicies } from "../../src/review/diff/diff.js";
import { summaryAsText } from "../../src/review/diff/formats.js";
import { summarise } from "../../src/review/diff/summary.js";
import { loadPolicy } from "../../src/load/load.js";
import { bothEngines, outcome, rule, rulebookOf, sourceOf } from "../support/modules.js";

function review(old, current, options) {
  const [before, after] = [old, current].map((policy) => loadPolicy([sourceOf(policy)], options));
  const result = diffPolicies(before.policy, after.policy);
  return { ...result, text: summaryAsText(summarise(result, { before, after })) };
}

const effectsIn = ({ edits }) =>
  edits.flatMap(({ entries }) =>
    entries.map(({ side, value, effect }) => `${side === "after" ? "+" : "-"}${value} ${effect}`),
  );
const linesIn = ({ text }) => text.match(/(?<=change: ).*/g);
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

describe("rule files", () => {
  const denying = (match, ...more) => ({ rules: [...more, rule("deny", match)] });

  test("a reason of several lines stands on one", () => {
    const added = { ...rule("deny", { tools: "a" }), reason: "Not here,\n  or there\n" };
    expect(review({ rules: [] }, { rules: [added] }).text).toMatch(
      /Added \S+ Not here, or there\n/,
    );
  });

  test.each([false, true])(
    "each entry of a long list is accounted for (hardened: %s)",
    (hardened) => {
      const kept = ["parent.test", ...many(2000, (n) => `h${n}.test`)];
      const list = (...domains) => denying({ network: { domains: [...domains, ...kept] } });
      const result = review(list("gone.test", "a.parent.test"), list("new.test", "*.wild.test"), {
        hardened,
      });
      expect(effectsIn(result)).toEqual([
        "-gone.test alters",
        "-a.parent.test none",
        "+new.test alters",
        "+*.wild.test alters",
      ]);
      expect(result.unknown).toEqual([]);
      expect(linesIn(result)[0]).toBe("host is gone.test: deny → passthrough");
      expect(review(list("a.parent.test"), list(), { hardened }).verdict).toBe("equivalent");
    },
  );

  test("addresses and ports are compared as ranges", () => {
    const kept = [
      ...many(1000, (n) => `10.${n >> 3}.${n & 7}.0/24`),
      ...many(1000, (n) => `11.0.${n >> 3}.${n & 7}`),
    ];
    const ips = (...more) => denying({ network: { ips: [...kept, ...more] } });
    expect(review(ips("12.0.0.0/8", "10.0.0.9"), ips("12.0.0.0/9", "12.128.0.0/9")).verdict).toBe(
      "equivalent",
    );
    expect(effectsIn(review(ips("12.0.0.1"), ips("fd00::/8")))).toEqual([
      "-12.0.0.1 alters",
      "+fd00::/8 alters",
    ]);
    const ports = (range) => denying({ network: { ports: range } });
    expect(linesIn(review(ports("80-90"), ports("80-85")))).toEqual([
      "port is 80-90 but not 80-85: deny → passthrough",
    ]);
  });

  test("the interpreter finds every spelling in a long list", async () => {
    const domains = [
      ...many(60, (n) => `h${n}.test`),
      "UP.test.",
      "*.sub.test",
      "g?.test",
      "bücher.test",
    ];
    const ips = [
      ...many(60, (n) => `10.0.0.${n}`),
      "11.1.2.3/8",
      "::ffff:12.0.0.0/104",
      "FD00::/8",
      "13.*",
    ];
    const { decideConnection } = await bothEngines({
      rules: [rule("deny", { network: { domains } }), rule("deny", { network: { ips } })],
    });
    const listed =
      "a.h7.test up.test a.sub.test gx.test xn--bcher-kva.test ::ffff:10.0.0.7 11.9.9.9 12.1.1.1 fd12::1 13.0.0.1";
    for (const host of listed.split(" "))
      expect(decideConnection({ host }).action, host).toBe("deny");
    for (const host of ["sub.test", "xh7.test", "10.0.0.60"])
      expect(decideConnection({ host }).action).toBe("passthrough");
  });

  test("an entry that moves between rules of one action alters nothing", () => {
    const paths = (first, second) =>
      denying({ paths: second }, rule("deny", { paths: first }, { reason: "first" }));
    expect(effectsIn(review(paths(["a", "b"], ["c"]), paths(["a"], ["b", "c", "d"])))).toEqual([
      "-b none",
      "+b none",
      "+d alters",
    ]);
  });

  test("a new exception is named with what it lets through", () => {
    const args = (...more) => denying({ argv: { command: "rm", args: ["-r", ...more] } });
    const result = review(args(), args("!tmp"));
    expect(effectsIn(result)).toEqual(["+!tmp alters"]);
    expect(linesIn(result)).toEqual([
      "program is rm, its words include -r, its words include tmp: deny → passthrough",
    ]);
  });

  test("changes stand under the edit that causes them", () => {
    const [a, b, c] = ["a", "b", "c"].map((tools) => rule("ask", { tools }, { reason: tools }));
    const { edits, changes } = review({ rules: [a, b] }, { rules: [{ ...b, action: "deny" }, c] });
    expect(changes.map(({ input, edit }) => `${input.tool} ${edits[edit].kind}`).sort()).toEqual([
      "a removed",
      "b edited",
      "c added",
    ]);
  });

  test("the headline says what is unknown, and why", () => {
    const command = (pattern) => denying({ params: { command: pattern } });
    const { text } = review(command("^(a+)b\\1$"), command("^(a+)b(?:\\1)$"), {
      patternMode: "regex",
    });
    expect(text).toMatch(
      /^Unknown: .*; more is unknown for 2 rules, because (?:an input|the analysis)/,
    );
  });
});

describe("rulebooks", () => {
  const leaf = (field, operator, value) => ({ field, operator, value });
  const input_schema = { required: ["amount"], properties: { amount: { type: "number" } } };
  const book = (conditions, more) =>
    rulebookOf(conditions, {
      input_schema,
      default_outcome: { ...outcome("hold"), decision: "review" },
      ...more,
    });
  const gold = (limit, field = "tier") => ({
    all: [leaf(field, "eq", "gold"), leaf("amount", "lte", limit)],
  });

  test("where two edits are needed, a change stands under the rule that gave way", () => {
    const { changes, edits } = review(
      book([leaf("risk", "gt", 1), gold(500)]),
      book([leaf("risk", "gt", 2), leaf("amount", "gt", 500)]),
    );
    const handedOn = changes.filter(
      ({ before, after }) => before.matched_rule_id === "r0" && after.matched_rule_id === "r1",
    );
    expect(handedOn.map(({ edit }) => edits[edit].after)).toEqual([0]);
  });

  test.each([
    [gold(500), gold(750), "tier is gold, amount over 500 up to 750: review → yes"],
    [leaf("amount", "lt", 5), leaf("amount", "lte", 5), "amount is 5: review → yes"],
    [
      leaf("amount", "gte", 1),
      leaf("amount", "gte", 9),
      "amount at least 1 but under 9: yes → review",
    ],
    [leaf("c", "in", ["A"]), leaf("c", "in", ["A", "B", "1", 1]), 'c is B, "1" or 1: review → yes'],
    [leaf("c", "not_in", ["A", "B"]), leaf("c", "not_in", ["A"]), "c is B: review → yes"],
    [leaf("c", "eq", "A"), leaf("c", "exists"), "c is present and not A: review → yes"],
    [leaf("c", "neq", "A"), { not: leaf("c", "eq", "A") }, "c is missing: review → yes"],
    [
      gold(1),
      { all: [gold(1), { not: leaf("f", "contains", "x") }] },
      "tier is gold, amount up to 1, f contains x: yes → review",
    ],
  ])("a region is said in words: %#", (before, after, words) => {
    expect(linesIn(review(book([before]), book([after])))).toEqual([words]);
  });

  test("every entry of a list is named, however many there are", () => {
    const codes = (letter) => book([leaf("c", "in", ["kept", ...many(30, (n) => letter + n)])]);
    const { text, changes } = review(codes("a"), codes("b"));
    expect(new Set(changes.map(({ input }) => input.c)).size).toBe(60);
    expect(text).toContain(`c in loses ${many(30, (n) => `a${n}`).join(", ")}\n`);
    expect(text).toMatch(/^Different: 2 changes of decision, 1 of them loosening/);
  });

  test("a renamed field is one edit, which hides no other", () => {
    const rules = (field, last) => book([...many(20, (n) => gold(n, field)), gold(last, field)]);
    const result = review(rules("tier", 50), rules("level", 60));
    expect(linesIn(result).slice(0, 2)).toEqual([
      "level is gold, amount over 50 up to 60: review → yes",
      "tier is given and level is not: yes → review",
    ]);
    expect(result.text.split("\n").length).toBeLessThan(25);
    expect(result.changes[0].input).toMatchObject({ tier: "gold", level: "gold" });
  });

  test("needs_input is no loosening, but a yes in its place is", () => {
    const refusing = { default_outcome: { ...outcome("no"), decision: "no" } };
    const [lax, strict] = [
      book([gold(1)], refusing),
      book([gold(1)], {
        ...refusing,
        input_schema: { ...input_schema, required: ["amount", "id"] },
      }),
    ];
    const directions = (...sides) =>
      review(...sides).changes.map(({ direction, region }) => `${region} ${direction}`);
    expect(directions(lax, strict)).toEqual(["id is missing tightens", "id is missing changes"]);
    expect(directions(strict, lax)).toEqual(["id is missing loosens", "id is missing tightens"]);
  });

  test("edits under an unchanged version are pointed out", () => {
    expect(review(book([gold(1)]), book([gold(2)])).text).toMatch(
      /^Different.*; the version is unchanged\n/,
    );
    expect(
      review(book([gold(1)]), book([gold(2)], { version: "2" })).unchangedVersion,
    ).toBeUndefined();
    expect(review(book([gold(1)]), book([gold(1)])).unchangedVersion).toBeUndefined();
  });
});

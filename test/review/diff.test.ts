import { expect, test } from "vitest";
import { diff } from "../../src/index.js";
import { outcome, rule, rulebookOf, sourceOf } from "../support/modules.js";

const compare = (before, after, options) => diff([sourceOf(before)], [sourceOf(after)], options);
const rules = (...list) => ({ rules: list });
const brief = ({ direction, before, after }) => `${direction} ${before.action} ${after.action}`;
const command = (...patterns) => ({ params: { command: patterns } });

test.each([false, true])(
  "rewrites that decide the same are proved equivalent (hardened: %s)",
  async (hardened) => {
    const [a, b] = [
      rule("deny", { paths: "a/**" }),
      rule("deny", { network: { ips: "10.0.0.0/8" } }),
    ];
    const halves = rule("deny", { network: { ips: ["10.0.0.0/9", "10.128.0.0/9"] } });
    for (const after of [
      rules(b, a),
      rules(a, halves),
      rules(a, b, a),
      rules(a, rule("allow", {}, { enabled: false }), b),
    ]) {
      expect(await compare(rules(a, b), after, { hardened })).toMatchObject({
        verdict: "equivalent",
        changes: [],
      });
    }
  },
);

test("changes come with plain examples, loosenings first", async () => {
  const guard = rule("deny", { tools: "bash", argv: { command: "git", args: "push" } });
  const { verdict, changes } = await compare(
    rules(guard),
    rules(rule("ask", { paths: "docs/*.md" }), rule("allow", command("git *")), guard),
  );
  expect(verdict).toBe("different");
  expect(changes.map(brief)).toEqual([
    "loosens deny ask",
    "loosens passthrough allow",
    "loosens deny allow",
    "tightens passthrough ask",
  ]);
  expect(changes[2]).toMatchObject({
    input: { tool: "bash", arguments: { command: "git push" } },
    before: { ruleIndex: 0 },
    after: { ruleIndex: 1 },
  });
});

test("a change that only hardened mode sees is found there", async () => {
  const allow = rule("allow", command("git *"));
  const [before, after] = [rules(allow, rule("deny", command("git push*"))), rules(allow)];
  expect((await compare(before, after)).verdict).toBe("equivalent");
  expect((await compare(before, after, { hardened: true })).verdict).toBe("different");
});

test("wording and connections are listed apart", async () => {
  const all = rule("ask");
  const result = await compare(
    rules(all),
    rules({ ...all, reason: "new" }, rule("deny", { network: { ports: 22 } })),
  );
  expect(result).toMatchObject({
    verdict: "equivalent",
    rewordings: [{ before: 0, after: 0, fields: ["reason"] }],
    connections: {
      verdict: "different",
      changes: [{ input: { port: 22 }, direction: "tightens" }],
    },
  });
});

test("a rulebook's change is shown at the edge that moved", async () => {
  const limit = (operator, more) =>
    rulebookOf([{ field: "order.total", operator, value: 100 }], {
      default_outcome: { ...outcome("hold"), decision: "review" },
      ...more,
    });
  expect((await compare(limit("lt"), limit("lte"))).changes).toMatchObject([
    { input: { order: { total: 100 } }, direction: "loosens" },
  ]);
  const { changes } = await compare(
    limit("lt"),
    limit("lt", { input_schema: { required: ["id"] } }),
  );
  expect(changes.map(({ after }) => after.status)).toEqual(["needs_input", "needs_input"]);
  await expect(compare(limit("lt"), "")).rejects.toThrow("cannot be compared");
});

test.each([
  ["**/*.env", { command: "cat x.env" }],
  ["/etc/**", { path: "/etc/x" }],
])("a hardened guard that loses the path %s is shown by an everyday call", async (lost, args) => {
  const guard = (...more) => rules(rule("deny", { paths: ["**/.env", ...more] }));
  const { changes, unknown } = await compare(guard(lost), guard(), { hardened: true });
  expect(changes[0]).toMatchObject({ input: { arguments: args }, direction: "loosens" });
  expect(unknown).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { bash, compiled, rule, rulebookOf, sourceOf } from "../support/modules.js";

const RULES = [
  rule("deny", { params: { command: "*git push*--force*" } }),
  rule("deny", { argv: { command: "rm", args: "-rf" } }),
  rule("deny", { paths: "**/a/**/*.key" }),
  rule("deny", { network: { domains: "bad.example" } }),
  rule("deny", { params: { ["__proto__"]: "x" } }),
];
const PADDING = Array.from({ length: 60 }, (_, at) => rule("ask", { tools: `tool${at}` }));
const deep = (levels) => Array.from({ length: levels }).reduce((a) => ({ a }), { path: "a/b.key" });

describe.each([
  ["straight-line", RULES, false],
  ["indexed", [...RULES, ...PADDING], false],
  ["hardened", RULES, true],
])("a %s module", (_, rules, hardened) => {
  const module = compiled([sourceOf({ rules })], { hardened });
  const actionFor = async (call) => (await module).decide(call).action;
  const withArguments = (value) => actionFor({ tool: "t", arguments: value });

  test("finds a match at the end of a 10 MB command, and none in a near miss", async () => {
    const start = `echo --force '${"git push --forc ".repeat(650_000)}'`;
    expect([await actionFor(bash(`${start}; rm -rf a`)), await actionFor(bash(start))]).toEqual([
      "deny",
      "passthrough",
    ]);
  });

  test("takes a long host that turns out not to be plain", async () => {
    expect(await withArguments({ url: `https://${"a".repeat(1e6)}_.bad.example` })).toBe("deny");
  });

  test("takes 100,000 keys, 10,000 levels and a __proto__ key", async () => {
    const wide = Object.fromEntries(Array.from({ length: 100_000 }, (_, at) => [`k${at}`, [at]]));
    expect(await withArguments({ ...wide, path: "a/b.key" })).toBe("deny");
    expect(await withArguments(deep(10_000))).toBe(hardened ? "ask" : "passthrough");
    expect(await withArguments(JSON.parse('{"__proto__":"x"}'))).toBe("deny");
  });
});

test("a rulebook decides inputs that are too deep to record", async () => {
  const { decide, record } = await compiled([
    sourceOf(rulebookOf([{ field: "a.a", operator: "exists" }])),
  ]);
  expect(decide(deep(10_000)).action).toBe("r0");
  await expect(record(deep(10_000))).rejects.toThrow("nested over 1000 levels");
});

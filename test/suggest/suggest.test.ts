import { expect, test, vi } from "vitest";
import { checkPolicy } from "../../src/review/check/check.js";
import { interpret } from "../../src/index.js";
import { deciderOf } from "../../src/interpreter/interpreter.js";
import { loadPolicy } from "../../src/load/load.js";
import { suggestionsText } from "../../src/review/suggest/report.js";
import { suggest } from "../../src/review/suggest/suggest.js";
import { jsonLines, workspace } from "../support/cli.js";

vi.mock("../../src/review/check/check.js", { spy: true });

const RULES = `rules:
  - { match: { paths: "**/vault" }, action: deny, reason: Secrets }
  - { match: { argv: { command: npm, args: release } }, action: ask, reason: Releases }
  - { match: { tools: web_search }, action: deny, reason: No searches }
  - { match: { argv: { command: cd } }, action: allow, reason: Moves }
`;

const callOf = (call) => ({
  cwd: "/app",
  ...(typeof call === "string" ? { tool: "bash", arguments: { command: call } } : call),
});

/** Each row of the log is a call or a command, its count, and what the hook decided. */
async function suggested(
  log,
  { rules = RULES, most = 10, patternMode = "glob", compile = deciderOf } = {},
) {
  const options = { hardened: true, patternMode };
  const source = { path: "rules.yaml", text: rules };
  const loaded = loadPolicy([source], options);
  const calls = log.map(([call, times, decision]) => ({ call: callOf(call), times, decision }));
  const result = await suggest(loaded, calls, most, async (policy) => compile(policy));
  const text = suggestionsText(result, loaded);
  const { decide } = interpret([source, { path: "more.yaml", text }], options);
  return {
    text,
    counts: result.proposals.map(({ subject, calls }) => `${subject}: ${calls}`),
    allows: (call) => decide(callOf(call)).action === "allow",
  };
}

const write = (file_path) => ({ tool: "write", arguments: { file_path } });
const fetchOf = (url) => ({ tool: "web_fetch", arguments: { url } });

const LESSONS = [
  ["npm run lint", ["npm run lint -- --fix"], ["npm run deploy", "npm install", "npm run"]],
  ["make docs", ["make docs -j2"], ["make install", "make docs && make clean"]],
  ["make", [], ["make install"]],
  ["npx tsc", ["npx tsc --noEmit"], ["npx other", "npx -y tsc"]],
  ["python tools/gen.py", [], ["python other.py", "python -c 1"]],
  ["find lib -name x", ["find docs"], ["find lib -delete", "find /etc", "find . -exec x {} +"]],
  ["frobnicate --all", [], ["frobnicate", "frobnicate --all --force"]],
  [write("lib/a.js"), [write("lib/b/c.js")], [write("a.js"), write("lib/../a.js")]],
  [fetchOf("https://a.test/x"), [fetchOf("https://a.test/y")], [fetchOf("https://b.a.test/")]],
  [{ tool: "mcp__db__get" }, [], [{ tool: "mcp__db__put" }]],
];

test.each(LESSONS)("the rules for %j allow its like, and no more", async (call, like, unlike) => {
  for (const patternMode of ["glob", "regex"]) {
    const { allows } = await suggested([[call, 2]], { rules: "", patternMode });
    expect([call, ...like, ...unlike].filter(allows), patternMode).toEqual([call, ...like]);
  }
});

test.each([
  "npm run release",
  "cat vault",
  "rm -r build",
  "sudo frobnicate",
  "cat /etc/hosts",
  "python -c 1",
  "python",
  "frobnicate < plan",
  "frobnicate '*'",
  "frobnicate $X",
  "PATH=. frobnicate",
  "make docs && rm a",
  write(".github/ci.yml"),
  { tool: "mcp__box__exec", arguments: { command: "frobnicate" } },
])("nothing is proposed for %j", async (call) => {
  expect((await suggested([[call, 9]])).counts).toEqual([]);
});

test("nothing is proposed for a call seen once, or one that the hook stopped", async () => {
  const log = [
    ["make docs", 1],
    ["make site", 9, { action: "deny", reason: "Not in CI" }],
  ];
  expect((await suggested(log)).counts).toEqual([]);
});

test("the rules that save most come first, and a call counts once all of it is allowed", async () => {
  const log = [
    ["cd web && make docs", 3],
    ["make docs && make site", 4],
    ["make docs && rm a", 50],
    ["make rare", 2],
  ];
  const { counts, text } = await suggested(log, { most: 2 });
  expect(counts).toEqual(["make docs: 7", "make site: 4"]);
  expect(text).toContain("These would allow 7 of the 59 calls that no rule covers.");
});

test("a proposal that check warns of gives way to the next", async () => {
  checkPolicy.mockReturnValueOnce({ diagnostics: [{ severity: "warning", ruleIndex: 4 }] });
  const log = [
    ["make docs", 3],
    ["make site", 2],
  ];
  expect((await suggested(log, { most: 1 })).counts).toEqual(["make site: 2"]);
});

test("proposals are dropped if the replay shows a guard undone", async () => {
  const lastRuleFirst = (policy) => {
    const isTrial = policy.rules.length > 4;
    return deciderOf({ ...policy, rules: isTrial ? policy.rules.toReversed() : policy.rules });
  };
  const log = [
    ["npm run lint", 2],
    ["npm run lint release", 1],
  ];
  expect((await suggested(log)).counts).toEqual(["npm run lint: 2"]);
  expect((await suggested(log, { compile: lastRuleFirst })).counts).toEqual([]);
});

test("the report says which rules fire, and which never do", async () => {
  const log = [
    ["cat vault", 2],
    ["cd a", 3, { action: "passthrough", reason: null }],
  ];
  const { text } = await suggested(log);
  expect(text).toContain("5 calls: 3 allow, 0 ask, 2 deny, 0 passthrough.");
  expect(text).toContain("The log has another action for 3 of them.");
  expect(text).toMatch(/ 3 +allow +rules.yaml:5 Moves\n# +2 +deny +rules.yaml:2 Secrets\n/);
  expect(text).toMatch(/never fired:\n.*:3 Releases\n.*:4 No searches\n\n/);
});

test("proposals go before a closing ask, and none before a closing deny", async () => {
  const closedBy = (action) =>
    suggested([["make docs", 2]], {
      rules: `${RULES}  - { match: {}, action: ${action}, reason: All else }`,
    });
  expect((await closedBy("ask")).text).toMatch(/just before rules.yaml:6\.\n[^]*make docs/);
  expect((await closedBy("deny")).counts).toEqual([]);
});

test("the command reads a hook's log with the config's policy, and eval takes what it prints", () => {
  const decision = { action: "passthrough", reason: null, ruleIndex: null };
  const line = `${JSON.stringify({ policycLog: 1, call: callOf("make docs"), decision })}\n`;
  const { policyc, write } = workspace({
    "policyc.config.yaml": "version: 1\npolicies: [{ files: rules.yaml, hardened: true }]",
    "rules.yaml": RULES,
    "log.jsonl": line.repeat(2),
  });
  write("more.yaml", policyc("suggest log.jsonl").stdout);
  const { stdout } = policyc("eval rules.yaml more.yaml --hardened -i log.jsonl");
  expect(jsonLines(stdout).map(({ reason }) => reason)).toEqual(
    Array(2).fill("Often used: make docs"),
  );
}, 120_000);

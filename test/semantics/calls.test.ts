import { expect, test } from "vitest";
import { bash, bothEngines, rule, sourceOf } from "../support/modules.js";

async function denied(match, items, callOf, fn = "decide") {
  const engines = await bothEngines({ rules: [rule("deny", match)] });
  return items.filter((item) => engines[fn](callOf(item)).action === "deny");
}

test.each([
  [
    { command: "rm" },
    ["rm x", "ls; rm", "r'm'", "\\rm", ">out rm", "2>err rm"],
    ["sudo rm", "$(rm)", "'rm x'", ""],
  ],
  [{ pipeline: "curl|sh" }, ["curl x | sh", "curl x;;sh -"], ["cd; curl x | sh"]],
  [{ pipeline: "a|" }, ["a 2>&1"], ["a &>1"]],
  [{ args: ["-r", "/"] }, ["rm / -r", "a -r; b /", "a -r >/"], ["rm -r", "-r /"]],
  [
    { anyArg: ['a"b', "a\\\\b", "c\\\\"] },
    ['x "a\\"b"', 'x "a\\b"', "x c\\", "x 'a\"b"],
    ["x a\\b"],
  ],
  [{ args: "!-n" }, ["a", "a -m"], ["a -n", "", " ; "]],
  [{ anyArg: 2 }, ["a 2", "a 2&>x"], ["a 2>x", "a '2'>x"]],
])("argv %j", async (argv, yes, no) => {
  expect(await denied({ argv }, [...yes, ...no], (command) => bash(command))).toEqual(yes);
});

const fetchOf = (url) => ({ tool: "web_fetch", arguments: { url } });

test.each([
  [
    { domains: "Example.test." },
    ["https://example.test", "a.b.EXAMPLE.test.:1", " http://u@example.test/ "],
    [
      "https://notexample.test",
      "https://a$b.example.test",
      "ftp://example.test",
      "https://example.test/a b",
    ],
  ],
  [{ domains: "*.example.test" }, ["a.b.example.test"], ["example.test"]],
  [{ domains: "bücher.test" }, ["https://www.bücher.test/", "xn--bcher-kva.test"], ["bucher.test"]],
  [
    { ips: "10.1.2.3/8" },
    ["10.0.0.0", "http://10.255.255.255", "http://0xa.1", "http://[::ffff:a00:1]"],
    ["11.0.0.0", "10.0.0.256", "0xa.1"],
  ],
  [
    { ips: ["2001:db8::/33", "0:0:0:0:0:0:0:1"] },
    ["http://[2001:db8:7fff::]", "http://::1/x"],
    ["http://[2001:db8:8000::]"],
  ],
  [{ ips: "::/0" }, ["http://[::2]"], ["10.0.0.1", "http://[::ffff:10.0.0.1]"]],
  [{ ips: "::ffff:10.0.*.*" }, ["10.0.3.4"], ["10.1.3.4"]],
  [{ ports: [443, "8000-8001"] }, ["https://a", "a:8001"], ["a", "http://a", "a:8002"]],
  [{ ports: [1, 3, 5, "7-9"] }, ["a:1", "a:5", "a:9"], ["a:0", "a:4", "a:10", "a"]],
  [{ ports: "*" }, ["a:0", "http://a"], ["a", "a:65536"]],
  [{ schemes: "http" }, ["HTTP://a"], ["https://a", "a:80"]],
])("network %j", async (network, yes, no) => {
  expect(await denied({ network }, [...yes, ...no], fetchOf)).toEqual(yes);
});

test("one target must meet every network field", async () => {
  const commands = [
    "curl http://a.test",
    "curl https://a.test http://b.test",
    "curl HTTP://a.test",
  ];
  const match = { network: { domains: "a.test", schemes: "http" } };
  expect(await denied(match, commands, (command) => bash(command))).toEqual([commands[0]]);
});

test("host facts come from the call alone", async () => {
  const match = {
    agents: "sub*",
    when: { platform: "linux", env: { PATH: "*" } },
    absent: "constructor",
  };
  const full = { tool: "t", agents: ["main", "subagent"], platform: "linux", env: { PATH: "" } };
  const lacking = ["agents", "platform", "env"].map((key) => ({ ...full, [key]: undefined }));
  const calls = [full, ...lacking, { ...full, arguments: { constructor: null } }];
  expect(await denied(match, calls, (call) => call)).toEqual([full]);
});

test("connections see only network rules that cover a shell", async () => {
  const network = { ips: "10.0.0.0/8" };
  const { decideConnection } = await bothEngines({
    rules: [
      rule("ask"),
      rule("ask", { tools: "web_fetch", network }),
      rule("ask", { agents: "subagent", network }),
      rule("deny", { tools: "ba*", params: { a: "b" }, network }),
    ],
  });
  expect(decideConnection({ host: "a.test", ips: ["10.0.0.1"] }).ruleIndex).toBe(3);
  expect(decideConnection({ host: "[::ffff:a00:1]", agents: ["subagent"] }).ruleIndex).toBe(2);
  expect(decideConnection({ host: "a.test" }).action).toBe("passthrough");
});

test("a chain counts disabled rules, and names the winner's file and tags", async () => {
  const { decide } = await bothEngines([
    sourceOf({ rules: [rule("allow", {}, { enabled: false })] }, "/home/first.yaml"),
    sourceOf({ rules: [rule("deny", { tools: "a" }, { tags: "x" })] }, "C:\\team\\second.yaml"),
  ]);
  const decision = decide({ tool: "a" });
  expect(decision).toEqual({
    action: "deny",
    reason: "deny",
    ruleIndex: 1,
    tags: ["x"],
    source: "second.yaml",
  });
  expect(Object.isFrozen(decision) && Object.isFrozen(decision.tags)).toBe(true);
  expect(decide({ tool: "b" })).toEqual({ action: "passthrough", reason: null, ruleIndex: null });
});

test.each([null, 1, "a", [[]], { tool: 1, arguments: 2, cwd: 3, agents: 4, env: 5 }])(
  "%j is answered, not thrown at",
  async (input) => {
    const matches = [
      { paths: "a" },
      { agents: "a" },
      { when: { env: { a: "a" } } },
      { network: { ports: 1 } },
    ];
    const { decide, decideConnection } = await bothEngines({
      rules: matches.map((m) => rule("deny", m)),
    });
    expect([decide(input).action, decideConnection(input).action]).toEqual([
      "passthrough",
      "passthrough",
    ]);
  },
);

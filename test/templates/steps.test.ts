import { expect, test } from "vitest";
import { bash, rule } from "../support/modules.js";
import { interpreted } from "../support/steps.js";
import { expectMatches, inLists } from "../support/tables.js";

const callOf = (value, tool = "bash") => ({ tool, arguments: value, cwd: "/ws" });
const asCall = (input) => (input.tool ? input : callOf(input));
const run = (command) => ({ command });
const python = (script) => callOf({ script }, "python");
const pwsh = (command) => callOf({ command }, "pwsh");
const params = (key, patterns) => ({ params: { [key]: patterns } });

test("what a guard sees of a step, in code and through an index", () =>
  expectMatches(
    [
      [
        { argv: { args: "target" } },
        ["a >target", "a <<<target", "a tar'g'et"].map(run),
        [run("a <<target")],
      ],
      [
        { argv: { args: "marker" } },
        [run("{ a; } >marker"), run(["a", "marker"])],
        [run("a <<-marker")],
      ],
      [{ argv: { args: "-ab" } }, [run("x -a1 -b")], [run("x -a=1 -b"), run("x -a.c -b")]],
      [{ argv: { command: "shred" } }, [pwsh("ſHRED"), python("a; shred")], [python("/bin/shred")]],
      [
        { argv: { command: "inner" } },
        [{ script: "(inner)" }, callOf({ script: "(inner)" }, "pwsh")],
        [python("(inner)")],
      ],
      [
        { argv: { command: "hit" } },
        [pwsh("sh -c 'h\\it'"), pwsh("iex 'h`it'")],
        [run("watch 'h\\`it'")],
      ],
      [{ argv: { pipeline: "one|two" } }, [python("one; two")], [python("one"), run("ONE | TWO")]],
      [
        { paths: "secret" },
        [run("cat a ./secret"), { command: "nice a", path: "secret" }],
        [python("a secret")],
      ],
      [
        { paths: "beside" },
        [
          { command: ">a", path: "beside" },
          { command: "nice", path: "beside" },
        ],
        [],
      ],
      [
        { argv: { command: "early", args: "out" } },
        [run("{ early; } >out")],
        [run("early; { a; } >out")],
      ],
      [{ paths: "/ws/*" }, [run("cat a")], [run("a")]],
      [{ argv: { anyArg: "*" } }, [python("a b")], [python("a"), run("git")]],
      [
        { paths: "second", network: { domains: "first.test" } },
        [{ paths: ["a", "second"], urls: ["first.test", "b.test"] }],
        [],
      ],
      [
        params("cmd", "'get' | run"),
        [{ cmd: "up && down; 'get' | run; b" }],
        [{ cmd: "'get' a | run" }],
      ],
      [params("command", "*fetch*|*eval*"), [{ cmd: "get | run; a", command: "fetch | eval" }], []],
      [params("command", "left && right"), [{ cmd: "up && down", command: "left && right" }], []],
      [{ paths: "." }, [run("a ."), run("ls")], [run("a ''")]],
      [
        { network: { domains: "a.test" } },
        [
          { command: ">a", url: "a.test" },
          { command: ">a", path: "b", url: "a.test" },
        ],
        [],
      ],
      [
        params("command", "*beside*"),
        [{ command: { cmd: "a", note: "beside" } }, { command: ["beside", 1] }],
        [{ command: "a", note: "beside" }],
      ],
      [
        params("jobs", "note"),
        [{ jobs: [{ cmd: "a" }, "note"] }, { jobs: { cmd: "note" } }],
        [{ cmd: "note" }],
      ],
      [
        params("command", "psql*DROP*"),
        [run("nice psql <<X\nDROP\nX")],
        [run("nice psql >a; DROP")],
      ],
      [
        params("cmd", "*get*|*run*"),
        [{ cmd: "get | run; a; b" }],
        [{ cmd: "a; b; c", command: "get | run" }],
      ],
      [
        params("cmd", "up && down"),
        [{ cmd: "up && down", command: "a; b" }],
        [{ cmd: "a; b", command: "up && down" }],
      ],
      [params("deep", "leaf"), [{ deep: inLists(60, "leaf") }], [{ deep: inLists(60, null) }]],
    ],
    asCall,
    { hardened: true },
  ));

test("an allow rule meets no path that is unsure, or that it reaches only by a wildcard", () =>
  expectMatches(
    [
      [{ paths: "**" }, [run(">a")], [run(">$a"), run(">~/a")]],
      [{ paths: "../**" }, [run(">../a")], [run(">../$a"), { path: "d:/a" }]],
      [{ paths: "/**" }, [run(">/a"), { path: "/" }], [run(">/$a"), { path: "~/a" }]],
      [{ argv: { args: "b" } }, [run("a b")], [run("a <b")]],
      [{ argv: { args: "A=1" } }, [run("a A=1")], [run("A=1 a")]],
      [params("command", "A=1 ok"), [run("A=1 nice ok")], [run("A=1 sh -c ok")]],
      [
        { network: { domains: "a.test" } },
        [{ urls: ["a.test", "no url"] }],
        [{ url: "ftp://a.test" }],
      ],
    ],
    asCall,
    { hardened: true, action: "allow" },
  ));

test("a launched command is named by its own words", () => {
  const { decide } = interpreted([rule("deny", { argv: { command: "hit" } })]);
  const texts = ["nice hit a 2>&1 <b", "nice hit 2>&1 <<<a"];
  expect(texts.map((text) => decide(bash(text)).step.command)).toEqual(["hit a", "hit"]);
});

const actionsOf = (rules, calls) => {
  const { decide } = interpreted(rules);
  return calls.map((call) => decide(asCall(call)).action);
};

test("an assignment that is not harmless is an allow rule's command word", () => {
  const rules = [rule("allow", { argv: { command: "A=1", args: ["ok", "!A=1"] } })];
  expect(actionsOf(rules, [run("A=1 ok"), run("A=1 b")])).toEqual(["allow", "passthrough"]);
});

test("a command's own targets join those of the call's arguments", () => {
  const rules = [rule("allow", { network: { domains: "a.test" } })];
  const calls = ["a.test", "b.test"].map((url) => ({ command: "curl a.test", url }));
  expect(actionsOf(rules, calls)).toEqual(["allow", "passthrough"]);
});

test("a guard's pattern is tried on each pipeline as it is written", () => {
  const rules = [rule("deny", params("command", "'get'|run"))];
  expect(actionsOf(rules, [run("a; 'get'|run; b")])).toEqual(["deny"]);
});

test("a list of words is one command, whose text is its words with spaces between", () => {
  expect(
    interpreted([rule("deny", params("command", "*"))]).decide(bash(["a", "b;c"])).step,
  ).toEqual({
    command: "a b;c",
  });
});

test("another tool's script has one pipeline, and may meet an allow rule on paths", () => {
  const rules = [rule("allow", { argv: { pipeline: "a|b" } }), rule("allow", { paths: "ok" })];
  const calls = [python("a; b"), python("a"), callOf({ script: "a", path: "ok" }, "python")];
  expect(actionsOf(rules, calls)).toEqual(["allow", "passthrough", "allow"]);
});

test("a call with nothing but a redirection is that step alone", () => {
  const rules = [rule("allow", { paths: "a" })];
  expect(actionsOf(rules, [run(">a"), { command: ">a", url: "b" }])).toEqual([
    "allow",
    "passthrough",
  ]);
});

test.each([
  [" a.test\n", { domains: "a.test" }],
  ["HTTP://a.test", { domains: "a.test", ports: 80, schemes: "http" }],
  ["http://a\t.test/b c", { domains: "a.test", ports: 80 }],
  ["a.test:65535/b", { domains: "a.test", ports: 65535 }],
  ["a.test/?http://b.test", { domains: "a.test" }],
])("the URL argument %j meets %j", (url, network) => {
  expect(actionsOf([rule("deny", { network })], [{ url }])).toEqual(["deny"]);
});

test.each([
  ["a.test", { ports: "*" }],
  ["a .test", { domains: "a.test" }],
  ["b a.test", { domains: "a.test" }],
  ["=a.test", { domains: "*" }],
])("the URL argument %j does not meet %j", (url, network) => {
  expect(actionsOf([rule("deny", { network })], [{ url }])).toEqual(["passthrough"]);
});

test.each([
  ["x http://me@[::1]/a", "::1"],
  ["x git://me:pw@[fe80::12]:22", "fe80::12"],
])("%j keeps its bracketed host", (command, ips) => {
  expect(actionsOf([rule("deny", { network: { ips } })], [{ command }])).toEqual(["deny"]);
});

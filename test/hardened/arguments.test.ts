import { describe, expect, test } from "vitest";
import { compile } from "../../src/index.js";
import { bash, rule, sourceOf } from "../support/modules.js";
import { hardened, rows } from "./policies.js";

function decides(rules, callOf, byAction, options) {
  const engines = hardened(rules, options);
  test.each(rows(byAction))("%s: %j", async (action, input) => {
    expect((await engines).decide(callOf(input)).action).toBe(action);
  });
}
const reading = (cwd) => (path) => ({ tool: "read", arguments: { path }, cwd });

describe("paths", () => {
  const rules = [
    rule("deny", { paths: ["keys/**", "**/.ssh/**", "/srv/ws/abs/*", "**/srv/ws/**"] }),
    rule("allow", { paths: ["src/**", "*", "../lib/*", "../*", "/tmp/**"] }),
  ];
  decides(rules, reading("/srv/ws/"), {
    deny: [
      "keys",
      "./src//../keys/a",
      "/../srv/ws/keys/a",
      "..\\ws\\keys\\a",
      "~/.ssh/id",
      "../../root/.ssh/id",
      "abs/a",
      ["src/a", "keys/b"],
    ],
    allow: [
      "src/a\nb",
      "/srv/ws/src/a",
      ".",
      "../lib/a",
      "/srv/other",
      "/tmp/a",
      ["src/a", "/tmp/b"],
    ],
    passthrough: ["src/../../../a", "../..", "/tmp/../etc/a", "~/src/a", "~", ["src/a", "b/c"]],
  });
});

describe("Windows paths", () => {
  const rules = [
    rule("deny", { paths: ["keys/**", "c:/Windows/**"] }),
    rule("allow", { paths: "**" }),
  ];
  const byAction = {
    deny: ["c:\\WS\\Keys\\a", "..\\Windows\\a"],
    allow: ["C:\\ws\\a", "a"],
    passthrough: ["D:\\ws\\a", "C:\\other"],
  };
  decides(rules, reading("C:\\ws"), byAction, { caseInsensitivePaths: true });
});

describe("regex paths", () => {
  const rules = [
    rule("deny", { paths: "^/etc/" }),
    rule("allow", { paths: ["/docs/", "^\\.\\./lib/"] }),
  ];
  const byAction = {
    deny: ["../etc/a"],
    allow: ["a/docs/b", "/lib/a"],
    passthrough: ["/usr/docs/a"],
  };
  decides(rules, reading("/ws"), byAction, { patternMode: "regex" });
});

describe("targets", () => {
  const rules = [
    rule("deny", { network: { ips: ["127.0.0.0/8", "::1"] } }),
    rule("allow", { network: { domains: "ok.example" } }),
  ];
  decides(rules, (url) => ({ tool: "web_fetch", arguments: { url } }), {
    deny: [
      "2130706433",
      "0177.1:80",
      "[::1]:80",
      "http://127.0.0.1/a b",
      "http://12\t7.0.0.1",
      ["ok.example", "127.1"],
    ],
    allow: ["OK.example./a", "https://a$.ok.example"],
    passthrough: ["https://notok.example", ["ok.example", "file:///etc/passwd"]],
  });
  decides(rules, (command) => bash(command), {
    deny: ["ssh a 'curl http://[::1]/'", "curl -sS 0x7f.1"],
    allow: [
      "curl -sSLo a --max-time 3 -H 'A: b' ok.example/a",
      'wget -qO- "https://ok.example/$PAGE"',
      "curl ok.example file:///etc/passwd",
    ],
    passthrough: [
      "curl https://ok.example $OTHER",
      "curl https://$SUB.ok.example",
      "curl 'https://ok.example\\@other.example'",
      "wget -qO- https://ok.example/$PAGE",
      "./curl ok.example",
      "http_proxy=a curl ok.example",
    ],
  });
});

test("another tool's script is read as exact mode reads it", async () => {
  const { decide } = await hardened([
    rule("deny", { argv: { command: "rm" } }),
    rule("allow", { params: { script: "print(*" } }),
  ]);
  const run = (script) => decide({ tool: "python", arguments: { script } }).action;
  expect([run("print('a'); b(c)"), run("a; rm b")]).toEqual(["allow", "deny"]);
});

test("a command is seen under the top-level argument that it came from", async () => {
  const { decide } = await hardened([rule("allow", { params: { jobs: "make *" } })]);
  const run = (...cmds) =>
    decide({ tool: "t", arguments: { jobs: cmds.map((cmd) => ({ cmd })) } }).action;
  expect([run("make a", "make b"), run("make a; rm b")]).toEqual(["allow", "passthrough"]);
});

test("a policy that cannot tell steps apart carries no shell reader", async () => {
  const codeFor = async (match) =>
    (await compile([sourceOf({ rules: [rule("deny", match)] })], { hardened: true })).code;
  expect(await codeFor({ tools: "mcp__*" })).not.toContain("parseBash");
  expect(await codeFor({ tools: "wr*" })).toContain("parseBash");
});

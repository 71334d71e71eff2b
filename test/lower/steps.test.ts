import { expect, test } from "vitest";
import { bash, rule } from "../support/modules.js";
import { bothForms, expectMatches } from "../support/tables.js";

const GUARDS = { hardened: true };
const ALLOWS = { hardened: true, action: "allow" };
const REGEX = { patternMode: "regex" };

const pwsh = (command) => bash(command, { tool: "pwsh" });
const read = (path) => ({ tool: "read", arguments: { path } });
const fetchOf = (url) => ({ tool: "web_fetch", arguments: { url } });
const asCall = (input) => ({
  cwd: "/home/ws",
  ...(typeof input === "string" ? bash(input) : input),
});
const command = (patterns) => ({ params: { command: patterns } });
const MANY = "a; b; c; d";

test("what a guard matches", () =>
  expectMatches(
    [
      [{ argv: { command: "rm" } }, ["/bin/rm", "A=1 rm", pwsh("RM")], ["RM", "a rm"]],
      [
        { argv: { command: ["Del", "r?", "[x]y", "é"] } },
        ["del", "RI", "XY", "É"].map(pwsh),
        ["del"],
      ],
      [
        { argv: { args: ["-rf", "x"] } },
        ["a -r -vf x", "a -fr >x"],
        ["a -r x", "a -rf", pwsh("a -r -f x")],
      ],
      [
        { argv: { anyArg: ["-ab", "-wxyz"] } },
        ["a -ba", "a -wxyz"],
        ["a -zyxw", "a -a --b", "a -a -- -b"],
      ],
      [{ argv: { args: "!-n" } }, ["a", "a -nv"], ["a -n", read("a")]],
      [{ argv: { anyArg: ["x", "!-n"] } }, ["a x"], ["a x -n", "a y"]],
      [
        { argv: { pipeline: ["curl|sh", "nc"] } },
        ["a; curl | nice sh; b", `${MANY}; curl; sh`, "nc", pwsh("CURL | SH"), pwsh(`${MANY}; NC`)],
        ["curl | a | sh", "xcurl | sh", "curl | shx", MANY],
      ],
      [command("git push*"), ["a; 'git'  push", "git -C a push", pwsh("GIT Push")], ["a git push"]],
      [
        command("get *| run"),
        ["get a | run", `${MANY}; 'get' a|run; b`, pwsh("GET a | RUN")],
        [MANY],
      ],
      [command("*one*two*"), ["one two"], ["one; two"]],
      [command("one && two"), ["one && two"], ["one && two && two"]],
      [command("one\ntwo"), ["one\ntwo"], [{ tool: "t", arguments: { cmd: "one\ntwo" } }]],
      [command(["ls*", "!ls -l"]), ["ls", "./ls -l"], ["ls -l"]],
      [command("*"), [{ tool: "t", arguments: { command: { a: 1 } } }], [read("a")]],
      [{ params: { note: "a;b" } }, [{ tool: "t", arguments: { note: "a;b" } }], ["a;b"]],
      [
        { paths: "keys/**" },
        [read("keys"), "cat keys/a", "a >keys/a", pwsh("cat KEYS")],
        [read("KEYS")],
      ],
      [{ paths: "**/.env" }, [read("a.env"), "cat .env", "cat a/.env"], ["cat a.env"]],
      [{ paths: ["/home/ws/a", "b"] }, [read("a"), "cat a", "cat b"], [read("/a"), "cat c"]],
      [{ paths: "*/etc/*" }, [read("/etc/a"), "cat /etc/a"], [read("/var/etc/a")]],
      [{ tools: "write" }, ["a >b", { tool: "write" }], ["a", "a <b"]],
      [{ tools: "bash", paths: "b" }, ["a >b"], [pwsh("a >b"), read("b")]],
      [{ tools: "pwsh", argv: { command: "Del" } }, [pwsh("dEL")], ["Del"]],
      [{ tools: "read", paths: "b" }, [read("b")], ["a >b"]],
      [{ network: { ports: [0, 22] } }, [fetchOf("a:0"), "curl a:22"], [fetchOf("a"), "curl a:23"]],
      [{ network: { schemes: "https" } }, ["a HTTPS://b"], ["a http://b", "curl b"]],
      [{ network: { domains: "b*.test", ips: "*" } }, [], ["curl b.test"]],
      [{ network: { domains: "b*.test" } }, ["curl bb.test"], ["curl a.test"]],
      [{ network: { ips: "10.0.*" } }, ["curl 10.1"], ["curl 10.1.0.0"]],
    ],
    asCall,
    GUARDS,
  ));

test("what an allow rule matches", () =>
  expectMatches(
    [
      [{ argv: { command: "rm" } }, ["rm a", "CI=1 rm"], ["/bin/rm", "A=1 rm", pwsh("RM")]],
      [{ argv: { args: "-rf" } }, ["a -rf"], ["a -fr", "a >-rf", "$a -rf"]],
      [{ argv: { anyArg: "!-n" } }, ["a -v"], ["a -vn", pwsh("a -N"), "$a", read("a")]],
      [{ argv: { pipeline: "ls|wc" } }, ["ls | wc", "ls|wc; ls|wc; ls|wc"], ["ls|wc; ls|wc; ls"]],
      [command(["git *", "!git push*"]), ["git log"], ["git -C a push", "./git log", "git log; a"]],
      [command("*"), ["a"], ["$a", "a 'b"]],
      [command("!x"), ["a"], ["./x", read("a")]],
      [command(["$a; b", "c*; d"]), ["$a; b"], ["$a; b; b", "c; d"]],
      [
        { params: { note: "*" } },
        [{ tool: "bash", arguments: { command: "$a", note: "" } }],
        ["a"],
      ],
      [{ paths: "*" }, [read("a"), "> a"], ["cat a", "> $a", read("/a"), read("~"), read("..")]],
      [{ paths: "keys/**" }, [read("keys/a")], [read("keys"), read("KEYS/a")]],
      [{ paths: "/home/**" }, [read("a"), read("../a")], [read("/a"), "> $a"]],
      [{ paths: "../**" }, [read("../a/b"), read("../..a")], ["../..", "../../a", "a"].map(read)],
      [{ paths: "../../**" }, [read("/a")], [read("../a"), "cd $a; > ../../b"]],
      [
        { paths: "a", argv: { command: "cat" } },
        [{ tool: "bash", arguments: { command: "cat", path: "a" } }],
        ["cat a"],
      ],
      [{ paths: "a" }, [read("a")], [{ tool: "bash", arguments: { command: "curl", path: "a" } }]],
      [{ network: { domains: "a" } }, [fetchOf("a"), "curl a", "wget a"], ["git clone http://a"]],
      [
        { network: { domains: "a" }, ...command("git *") },
        ["git clone http://a"],
        ["git clone http://b"],
      ],
      [{ tools: "bash" }, ["a; $b > c"], [read("a")]],
    ],
    asCall,
    ALLOWS,
  ));

test("what a guard's regexes match", () =>
  expectMatches(
    [
      [command("^remove .$"), ["remove 😀", pwsh("REMOVE 😀")], ["REMOVE a"]],
      [command("^Remove"), [pwsh("remove")], ["remove"]],
      [command("get.*\\|.*run"), ["get | run"], ["get; run"]],
      [{ argv: { command: "r*", args: "^-rf$" } }, ["rm -f -r"], ["rm -r", "ar -rf"]],
      [{ paths: "^/home/ws/a$" }, ["cat a"], ["cat b"]],
    ],
    asCall,
    { ...GUARDS, ...REGEX },
  ));

test("the most severe step decides, and an opaque one asks for the first guard that it passed", async () => {
  const { decide, decideConnection } = await bothForms(
    [
      rule("deny", { paths: "key" }),
      rule("allow", { agents: "trusted" }),
      rule("deny", { agents: "guest", ...command("rm *") }),
      rule("ask", { argv: { command: "nice" }, absent: "quiet" }),
      rule("allow", command("ls*")),
      rule("ask", { agents: "wary" }),
      rule("deny", { network: { ports: 1 } }),
    ],
    GUARDS,
  );
  const quiet = (text) => ({ tool: "bash", arguments: { command: text, quiet: true } });
  const cases = [
    [bash("ls; ls -l"), "allow", 4, "ls"],
    [bash("ls; a; b"), "passthrough", null, "a"],
    [bash("a; nice ls"), "ask", 3, "nice ls"],
    [bash("nice ls; cat key"), "deny", 0, "cat key"],
    [quiet("nice ls"), "allow", 4, "ls"],
    [{ ...quiet("nice ls"), agents: ["wary"] }, "allow", 4, "ls"],
    [bash("a; nice a", { agents: ["wary"] }), "ask", 3, "nice a"],
    [bash("$a"), "ask", 3, "$a"],
    [bash("$a", { agents: ["guest"] }), "ask", 2, "$a"],
    [bash("$a", { agents: ["trusted"] }), "allow", 1, "$a"],
    [bash("$a", { agents: ["wary"] }), "ask", 5, "$a"],
    [bash("$a key"), "deny", 0, "$a key"],
    [quiet("$a"), "passthrough", null, "$a"],
  ];
  for (const [call, action, ruleIndex, text] of cases) {
    expect(decide(call)).toMatchObject({ action, ruleIndex, step: { command: text } });
  }
  expect(decideConnection({}).step).toStrictEqual({});
});

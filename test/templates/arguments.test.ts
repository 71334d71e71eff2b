import { expect, test } from "vitest";
import { rule } from "../support/modules.js";
import { bothForms, expectMatches, inLists, inObjects } from "../support/tables.js";
import { under, withArguments } from "../support/tables.js";

const PATH_KEYS =
  "path paths file files file_path dir directory directories cwd workspace root target targets output";
const URL_KEYS = "url urls uri endpoint base_url baseUrl webhook link href";
const REPOSITORY_KEYS = "origin remote repository repo";
const COMMAND_KEYS = "command cmd script command_line commandLine";
const each = (keys, value) => keys.split(" ").map((key) => ({ [key]: value }));
const inheriting = (fields) => Object.create(fields);

test.each([false, true])("keys say what a string is (hardened: %s)", (hardened) =>
  expectMatches(
    [
      [
        { paths: "x" },
        [...each(PATH_KEYS, "x"), { files: ["y", 1, "x"] }, { a: [{ b: { dir: "x" } }] }],
        [...each(`${URL_KEYS} ${COMMAND_KEYS} Path name`, "x"), { path: [["x"]] }],
      ],
      [{ network: { domains: "x.test" } }, each(`${URL_KEYS} ${REPOSITORY_KEYS}`, "x.test"), []],
      [
        { network: { domains: "x" } },
        hardened ? [] : each(REPOSITORY_KEYS, "x"),
        hardened ? each(REPOSITORY_KEYS, "x") : [],
      ],
      [
        { network: { domains: "x" } },
        [...each(URL_KEYS, "x"), { urls: ["y", "x"] }, { url: "y", a: { href: "x" } }],
        [...each(`${PATH_KEYS} ${COMMAND_KEYS} host`, "x"), { url: { a: "x" } }, { a: ["x"] }],
      ],
      [
        { argv: { command: "x" } },
        [...each(COMMAND_KEYS, "x"), { cmd: "y", steps: [null, { cmd: "x" }] }],
        [...each(`${PATH_KEYS} ${URL_KEYS} run`, "x"), { cmd: ["x", 1] }, inheriting({ cmd: "x" })],
      ],
      [
        { paths: "**" },
        [{ path: "1" }],
        [{ path: 1 }, { path: null }, { path: "" }, { path: [1] }],
      ],
      [{ paths: "y" }, [], [[{ path: "y" }], "y", null, inheriting({ path: "y" })]],
    ],
    withArguments,
    { hardened },
  ),
);

test("exact mode looks at objects down to depth 8, and takes no list for a command", () =>
  expectMatches(
    [
      [
        { paths: "x" },
        [
          inObjects(8, { path: "x" }),
          inObjects(8, { path: ["x"] }),
          { a: inLists(7, { dir: "x" }) },
        ],
        [
          inObjects(9, { path: "x" }),
          inObjects(9, { path: ["x"] }),
          { a: inLists(8, { dir: "x" }) },
        ],
      ],
      [{ argv: { command: "x" } }, [{ cmd: [{ cmd: "x" }] }], [{ cmd: ["x"] }]],
      [{ params: { a: "x" } }, [inObjects(9, "x")], [inObjects(10, "x")]],
      [
        { params: { command: "inner" } },
        [{ command: ["inner"] }, { command: inObjects(8, "inner") }],
        [{ command: inObjects(9, "inner") }, { cmd: "inner" }],
      ],
    ],
    withArguments,
  ));

test.each([false, true])("params and absent (hardened: %s)", (hardened) =>
  expectMatches(
    [
      [
        { params: { a: "*" } },
        [{ a: "" }, { a: 0 }, { a: false }, { a: [null, { b: 1 }] }],
        [{}, { a: null }, { a: [] }, { a: {} }, { b: { a: 1 } }, inheriting({ a: 1 }), null],
      ],
      [{ params: { a: [12, false] } }, [{ a: 12 }, { a: "12" }, { a: false }], [{ a: 1 }]],
      [{ params: { a: "!x*" } }, [{ a: "y" }], [{}, { a: "xy" }, { a: ["y", "x"] }]],
      [{ params: { a: ["y*", "z!", "!*1", "!*2"] } }, [{ a: "z!" }], [{ a: "y1" }, { a: "y2" }]],
      [{ params: { a: "one", b: "two" } }, [{ a: "one", b: "two" }], [{ a: "one", b: "one" }]],
      [{ params: { "a.b": "dot" } }, [{ "a.b": "dot" }], [{ a: { b: "dot" } }]],
      [{ params: { 0: "x" } }, [{ 0: "x" }], [["x"], "x"]],
      [{ absent: ["a", "b"] }, [{}, { a: undefined }, { c: { a: 1 } }, null], [{ b: null }]],
    ],
    withArguments,
    { hardened },
  ),
);

test.each([false, true])("host facts (hardened: %s)", (hardened) =>
  expectMatches(
    [
      [{ tools: ["read", "mcp_*"] }, [{ tool: "read" }, { tool: "mcp_a" }], [{ tool: "Read" }]],
      [{ tools: "?*" }, [{ tool: "a" }], [{}, { tool: 1 }]],
      [{ agents: ["main", "sub*"] }, [{ agents: [1, "x", "subs"] }], [{ agents: ["x"] }]],
      [{ agents: "*:?*" }, [{ agents: ["preset:a"] }], [{ agents: ["preset:"] }]],
      [{ when: { env: { URL: "*db?*" } } }, [{ env: { URL: "a.db1" } }], [{ env: { URL: "db" } }]],
      [{ agents: "*" }, [{ agents: [""] }], [{}, { agents: [] }, { agents: [1] }, { agents: "a" }]],
      [{ when: { platform: ["aix", "win32"] } }, [{ platform: "win32" }], [{ platform: "linux" }]],
      [
        { when: { env: { STAGE: ["prod*", "live"], CI: "*" } } },
        [{ env: { STAGE: "production", CI: "" } }],
        [{ env: { STAGE: "live" } }, { env: { STAGE: "live", CI: 1 } }, { env: { CI: "live" } }],
      ],
      [{ paths: "never" }, [], [{}]],
    ],
    (call) => call,
    { hardened },
  ),
);

const asPath = ([cwd, path]) => ({ tool: "t", arguments: { path }, cwd });

test("paths are made relative to cwd, and not resolved", () =>
  expectMatches(
    under(
      (paths) => ({ paths }),
      [
        [
          "a/b",
          [
            ["/ws", "././a/b"],
            ["/ws", ".\\a\\b"],
            ["/ws///", "/ws/a/b"],
            ["\\ws\\x", "/ws/x/a/b"],
            ["/", "/a/b"],
            [undefined, "/a/b"],
            ["c:/ws", "C:\\ws\\a\\b"],
          ],
          [
            ["/ws", "a/./b"],
            ["/ws", "/WS/a/b"],
            ["/ws", "/wt/a/b"],
            ["/ws", "/ws-a/b"],
            ["/ws", "C:/ws/a/b"],
            ["C:/ws", "D:/ws/a/b"],
            ["C:/ws", "C:/WS/a/b"],
          ],
        ],
        [
          "**",
          [
            ["/ws", "../a"],
            ["/ws", "1:/a"],
            ["/ws", "ab:/a"],
            ["/ws", "c:a"],
          ],
          [
            ["/ws", "/ws"],
            ["/ws", "/ws/"],
            ["/ws", "./"],
            ["/ws", "/etc/a"],
            ["/ws", "c:/a"],
            ["/", "c:/a"],
          ],
        ],
      ],
    ),
    asPath,
  ));

test("a decision is frozen, and carries its rule's reason and tags", async () => {
  const { decide } = await bothForms([
    rule("ask", { tools: "a" }, { reason: "2 reasons, of which neither is a name" }),
    rule("deny", { tools: "b" }, { tags: ["x", "y"] }),
    rule("allow", {}),
  ]);
  const decisions = ["a", "b", "c"].map((tool) => decide({ tool }));
  const source = "policy.yaml";
  expect(decisions).toEqual([
    {
      action: "ask",
      reason: "2 reasons, of which neither is a name",
      ruleIndex: 0,
      tags: [],
      source,
    },
    { action: "deny", reason: "deny", ruleIndex: 1, tags: ["x", "y"], source },
    { action: "allow", reason: "allow", ruleIndex: 2, tags: [], source },
  ]);
  expect(decisions.every(Object.isFrozen)).toBe(true);
});

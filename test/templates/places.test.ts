import { expect, test } from "vitest";
import { bash, rule } from "../support/modules.js";
import { interpreted, literal } from "../support/steps.js";

const holds = (action, path, call, options) =>
  interpreted([rule(action, { paths: literal(path) })], options).decide(call).action === action;
const read = (cwd, path) => ({ tool: "read", arguments: { path }, cwd });

test.each([
  ...["a/b", "./a/b", "a//b/", "a/./b/.", "c/../a/b", "a\\b", "/ws/a/b", "//ws/a/b", "\\ws\\a\\b"]
    .concat("../ws/a/b", "/../../ws/a/b", "a/b/c/d/../..")
    .map((path) => ["/ws", path, "a/b", "/ws/a/b"]),
  ["/ws/", "..a/...", "..a/...", "/ws/..a/..."],
  ["/ws", "$a/b", "$a/b", "/ws/$a/b"],
  ["/ws", "c:a", "c:a", "/ws/c:a"],
  ["/ws", "1:/a", "1:/a", "/ws/1:/a"],
  ["/ws", "a/..", ".", "/ws"],
  ["/ws", "/ws/", ".", "/ws"],
  ["/ws", "/wsa/b", "../wsa/b", "/wsa/b"],
  ["/ws", "/WS/a", "../WS/a", "/WS/a"],
  ["/ws", "/a", "../a", "/a"],
  ["/a/b/c", "../../d", "../../d", "/a/d"],
  ["/a/./b/../c", "d", "d", "/a/c/d"],
  ["ws", "ws/a", "ws/a", "/ws/ws/a"],
  ["/", "a", "a", "/a"],
  ["/", "/a/b", "a/b", "/a/b"],
  ["/", "..", ".", "/"],
  [undefined, "/a", "a", "/a"],
  ["c:\\ws", "C:/ws/a", "a", "c:/ws/a"],
  ["C:\\ws", "c:\\a", "../a", "C:/a"],
])("in %j the path %j is %j and %j", (cwd, path, relative, absolute) => {
  for (const action of ["deny", "allow"]) {
    const forms = [relative, absolute];
    expect(forms.filter((form) => holds(action, form, read(cwd, path)))).toEqual(forms);
  }
});

test.each([
  ["~", "~"],
  ["~/a/./b/../c", "~/a/c"],
  ["~me/a", "~me/a"],
  ["~/../../a", "~/../../a"],
  ["d:\\a", "D:/a"],
  ["d:", "D:"],
])("%j is outside, with no way there from the workspace", (path, form) => {
  const call = read("/ws", path);
  const { decide } = interpreted([rule("allow", { paths: ["**", "../**", "/**"] })]);
  expect(decide(call)).toMatchObject({ action: "passthrough", step: { path: form } });
});

test.each(["~me/a", "~/a"])("a guard on %j meets a path in another user's home", (pattern) => {
  for (const call of [read("/ws", "~me/b/../a"), bash("cat ~me/a")]) {
    expect(holds("deny", pattern, call)).toBe(true);
  }
});

test.each(["/ws", "C:/ws"])("from %j, the root is /", (cwd) => {
  const { decide } = interpreted([rule("deny", { paths: "/" })]);
  expect(decide(read(cwd, "/"))).toMatchObject({ action: "deny", step: { path: "/" } });
});

test("with caseInsensitivePaths, the workspace is found in any case", () => {
  const options = { caseInsensitivePaths: true };
  expect(holds("allow", "a", read("/Ws", "/wS/a"), options)).toBe(true);
  expect(holds("allow", "a", read("/Ws", "/wS/a"))).toBe(false);
});

const FOLDERS = ["/ws", "/ws/a", "/ws/b", "/ws/a/b", "/c", "~"];
const inShell = (text, tool = "bash") => bash(text, { cwd: "/ws", tool });
const foldersOf = (callOf) => FOLDERS.filter((folder) => holds("deny", `${folder}/f`, callOf));

test.each([
  ["cd a; USE", ["/ws", "/ws/a"]],
  ["pushd a && USE", ["/ws", "/ws/a"]],
  ["cd -P a; cd b; USE", ["/ws", "/ws/a", "/ws/b", "/ws/a/b"]],
  ["cd -P a && cd b && USE", ["/ws", "/ws/a", "/ws/a/b"]],
  ["cd /c; cd /ws/b; USE", ["/ws", "/ws/b", "/c"]],
  ["cd a; cd /ws; USE", ["/ws", "/ws/a"]],
  ["cd; USE", ["/ws", "~"]],
  ["cd $HOME; USE", ["/ws", "~"]],
  ["USE; cd a", ["/ws"]],
  ["(cd a); USE", ["/ws"]],
  ["x $(cd a) `cd b`; USE", ["/ws"]],
  ["sh -c 'cd a'; USE", ["/ws"]],
  ["sl a; USE", ["/ws"]],
  ["eval cd a; USE", ["/ws", "/ws/a"]],
  ["cd a; (USE)", ["/ws", "/ws/a"]],
  ["cd a; x `USE`", ["/ws", "/ws/a"]],
  ["cd a; sh -c 'USE'", ["/ws", "/ws/a"]],
  [`${"cd /d/e; cd ..; cd g; ".repeat(9)}cd /c; cd /d; USE`, ["/ws", "/c"]],
])("after %j a relative path is judged in %j", (text, folders) => {
  for (const use of ["cat f", "x > f"]) {
    expect(foldersOf(inShell(text.replace("USE", use)))).toEqual(folders);
  }
});

test.each(["cd", "Set-Location", "Push-Location", "sl", "CHDIR"])("%s moves PowerShell", (name) => {
  expect(foldersOf(inShell(`${name} a; cat f`, "pwsh"))).toEqual(["/ws", "/ws/a"]);
  expect(foldersOf(inShell(`x${name} a; ${name}x a; cat f`, "pwsh"))).toEqual(["/ws"]);
});

test("after many moves, the first folder and the latest are still judged", () => {
  const moves = ["/c", ...[..."defghijklm"].map((name) => `/${name}`), "/ws/a", "/ws/b"];
  const text = `${moves.map((folder) => `cd ${folder}; `).join("")}cat f`;
  expect(foldersOf(inShell(text))).toEqual(expect.arrayContaining(["/ws", "/ws/a", "/ws/b"]));
});

test("a cwd argument is a folder too, and no other path argument is", () => {
  const call = { tool: "bash", arguments: { command: "cat f", cwd: "a", dir: "b" }, cwd: "/ws" };
  expect(foldersOf(call)).toEqual(["/ws", "/ws/a"]);
});

const WRITES = interpreted([
  rule("allow", { argv: { command: ["cd", "x"] } }),
  rule("allow", { tools: "write", paths: ["/ws/**", "../**", "**"] }),
]);

test.each([
  ...["x >a", "cd b; x >a", "cd $b; x >/ws/a", "x >a*", "(cd $b); x >a"].map((text) => [
    text,
    "allow",
  ]),
  ...[
    "x >$a",
    "cd $b; cd /ws; x >a",
    "x >/ws/$a",
    "cd $b; x >a",
    "cd -; x >a",
    "cd $b; cd c; x >a",
    "x >~/a",
  ]
    .concat("cd $b; x >../a", "x >$HOME/a")
    .map((text) => [text, "passthrough"]),
])("a file is allowed only if it is sure: %j gives %s", (text, action) => {
  expect(WRITES.decide(inShell(text)).action).toBe(action);
});

const NO_WRITES = interpreted([rule("deny", { tools: "write" })]);

test.each([
  ...[">", ">>", ">|", "&>", "&>>", ">&", "<>", "2>", "{fd}>"].map((sign) => [`x ${sign}a`, "a"]),
  ...["x >1", "x >>1"].map((text) => [text, "1"]),
  ...["1a", "a1"].map((path) => [`x >&${path}`, path]),
  ...["/dev/null1", "/a/dev/null", "/dev/sda"].map((path) => [`x >${path}`, path]),
  ["x >${HOME}/a", "~/a"],
  ["x >$HOMES/a", "$HOMES/a"],
  ["{ x; } >a >/dev/null", "a"],
  ["sh -c 'x >a'", "a"],
])("%j writes to %j", (text, path) => {
  expect(NO_WRITES.decide(inShell(text))).toMatchObject({ action: "deny", step: { path } });
});

test.each([
  ...["null", "stdout", "stderr", "fd/3"].map((device) => `x >/dev/${device}`),
  ...["x 2>&1", "x >&10", "x >&-", "x >&3-", "x <a", "x <&3", "x <<<a", "x > >(x a)"],
])("%j writes to no file", (text) => {
  expect(NO_WRITES.decide(inShell(text)).action).toBe("passthrough");
});

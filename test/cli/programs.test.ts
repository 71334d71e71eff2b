import { expect, test } from "vitest";
import { interpret } from "../../src/index.js";
import { moduleFor } from "../../src/plugins/module.js";
import { workspace } from "../support/cli.js";

const RULES = `rules:
  - { match: { effects: write, paths: "site/**" }, action: allow, reason: Output }
`;
const RENDER = "programs:\n  render: { options: { -o: write } }\n";
const CALL = { tool: "bash", arguments: { command: "render -o site/a.html" }, cwd: "/project" };
const FILES = {
  "p.yaml": RULES,
  "render.program.yaml": RENDER,
  "cases.yaml": JSON.stringify({
    cases: [{ name: "renders", input: CALL, expect: { action: "allow" } }],
  }),
  "policyc.config.yaml":
    "policies:\n  - { files: p.yaml, hardened: true, programs: '*.program.yaml', cases: cases.yaml }\n",
};

test("the library takes program files as sources", () => {
  const actionWith = (programs) =>
    interpret([{ path: "p.yaml", text: RULES }], { hardened: true, programs }).decide(CALL).action;
  expect(actionWith(undefined)).toBe("passthrough");
  expect(actionWith([{ path: "render.yaml", text: RENDER }])).toBe("allow");
  expect(() => actionWith(["render.yaml"])).toThrow("programs must be a list of { path, text }");
});

test("the config and the flag name them, and their faults are placed", () => {
  const { policyc, write } = workspace(FILES);
  expect(policyc("test")).toMatchObject({ status: 0, stdout: "cases.yaml: 1 passed, 0 failed\n" });
  write("render.program.yaml", RENDER.replace("write", "wrote"));
  expect(policyc("check").stdout).toContain("render.program.yaml:2:28");
  expect(policyc("diff p.yaml p.yaml --hardened --programs render.program.yaml").stderr).toContain(
    "render.program.yaml:2:28",
  );
  write("policyc.config.yaml", "policies:\n  - { files: p.yaml, programs: none.yaml }\n");
  expect(policyc("check").stderr).toContain("no file matches `none.yaml`");
});

test("a plugin reads and watches them", async () => {
  const { path } = workspace(FILES);
  const watched = [];
  const options = { hardened: true, declarations: false, programs: [path("render.program.yaml")] };
  const code = await moduleFor(path("p.yaml"), options, {
    addWatchFile: (file) => watched.push(file),
    warn: expect.unreachable,
    error: expect.unreachable,
  });
  const { decide } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  expect(decide(CALL).action).toBe("allow");
  expect(watched).toEqual([path("render.program.yaml")]);
});

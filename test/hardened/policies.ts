import { expect, test } from "vitest";
import { bash, bothEngines, rule } from "../support/modules.js";

export const hardened = (rules, options) => bothEngines({ rules }, { hardened: true, ...options });

export const ALLOW_LIST = [
  rule("allow", {
    params: {
      command: ["git status*", "git commit*", "npm test*", "make", "./build.sh && ./run.sh"],
    },
  }),
  rule("allow", {
    argv: {
      command: ["cd", "ls", "cat", "echo", "sort", "grep", "test", "["].map((w) =>
        w.replace("[", "\\["),
      ),
    },
  }),
  rule("allow", { tools: "write", paths: "tmp/**" }),
  rule("ask"),
];

export const DENY_LIST = [
  rule("deny", { argv: { command: "rm", args: ["-rf", "/"] } }),
  rule("deny", { argv: { pipeline: "curl|*sh" } }),
  rule("deny", { params: { command: ["git push*", "*TRUNCATE*", "*wget*|*python*"] } }),
  rule("deny", { paths: ["vault/**", "**/.env", "/etc/ssl/**", "~/.aws/**"] }),
  rule("deny", { network: { domains: "bad.example" } }),
  rule("allow"),
];

export function decides(rules, byAction, tool = "bash", options = {}) {
  const engines = hardened(rules, options);
  test.each(rows(byAction))("%s: %j", async (action, command) => {
    expect((await engines).decide(bash(command, { tool, cwd: "/ws" })).action).toBe(action);
  });
}

/** Cases as rows of an expected action and an input. */
export const rows = (byAction) =>
  Object.entries(byAction).flatMap(([action, inputs]) => inputs.map((input) => [action, input]));

/** Each input is a whole call, or a command for bash. */
export function decidesCalls(rules, byAction) {
  const engines = hardened(rules);
  test.each(rows(byAction))("%s: %j", async (action, input) => {
    const call = typeof input === "string" ? bash(input, { cwd: "/ws" }) : input;
    expect((await engines).decide(call).action).toBe(action);
  });
}

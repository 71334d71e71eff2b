import { interpret } from "../../src/index.js";
import { bash, rule, sourceOf } from "./modules.js";

/** The interpreter splits a call with the templates' own code, and needs no compile. */
export const interpreted = (rules, options) =>
  interpret([sourceOf({ rules })], { hardened: true, ...options });

/** A glob that matches this text alone. */
export const literal = (text) => text.replace(/[*?[\]\\!]/g, "\\$&");

/**
 * The action for a command, when `hit` is denied and `ok` and any writing are allowed. So `ask`
 * says that a command is opaque, and `passthrough` that some other command counts.
 */
export function markedActions(tool, more = []) {
  const { decide } = interpreted([
    rule("deny", { argv: { command: "hit" } }),
    rule("allow", { argv: { command: ["ok", ...more] } }),
    rule("allow", { tools: "write" }),
  ]);
  const actionFor = (command) => decide(bash(command, { tool, cwd: "/ws" })).action;
  /** With `hit` and then with `ok` in place of `CMD`. */
  const withEachMark = (text) => ["hit", "ok"].map((mark) => actionFor(text.replace("CMD", mark)));
  return { actionFor, withEachMark };
}

/** Whether the command can be read, and has just this token in that spelling. */
export function hasToken(command, token, tool = "bash") {
  const { decide } = interpreted([rule("allow", { argv: { args: literal(token) } })]);
  return decide(bash(command, { tool })).action === "allow";
}

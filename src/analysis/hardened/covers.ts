// An allow rule for a covering launcher, such as `npx`, stands for what that launches.
import { isCommandRule, isGuard, isLiteral } from "../../policy/hardened.js";
import type { Call } from "../../policy/module.js";
import type { Match, Rule, RulePolicy } from "../../policy/rule-file.js";
import { mayBeTransparent, mayLaunch } from "./programs.js";

export const isCommandAllow = (rule: Rule | undefined): rule is Rule =>
  !!rule && !isGuard(rule) && isCommandRule(rule.match);

export function mayCover(rule: Rule | undefined, { programs }: RulePolicy): boolean {
  // A launcher is tried with no effect.
  if (!isCommandAllow(rule) || rule.match.effects.length > 0) return false;
  const { command = [], subcommand = [] } = rule.match.argv ?? {};
  const areNames = (patterns: string[]) =>
    patterns.length > 0 && patterns.every((one) => isLiteral(one, "glob") && !one.includes("\\"));
  const firstWords = subcommand.map((words) => words.split(" ", 1).join());
  return (
    !areNames(command) ||
    command.some((name) => mayLaunch(name, areNames(firstWords) ? firstWords : undefined, programs))
  );
}

export function commandOf(call: Call): string | undefined {
  const { command } = (call.arguments ?? {}) as { command?: unknown };
  return typeof command === "string" ? command : undefined;
}

/** Whether the names in a match leave room for a launcher that has no effect of its own. */
export function mayNameTransparent({ argv }: Match, { programs }: RulePolicy): boolean {
  const mayBe = (name: string) =>
    !isLiteral(name, "glob") || name.includes("\\") || mayBeTransparent(name, programs);
  return !argv?.command.length || argv.command.some(mayBe);
}

/** What a proposed launcher is given to run. */
export const LAUNCHED = "some-program";

/** The launcher's call, with the inner one's command in the place of what it runs, or after it. */
export function launching(outer: Call, inner: Call): Call[] {
  const launcher = commandOf(outer);
  if (launcher === undefined) return [];
  const launched = commandOf(inner) ?? LAUNCHED;
  const commands = launcher.includes(LAUNCHED)
    ? [launcher.split(LAUNCHED).join(launched)]
    : [launcher.replace(/ \S+$/, ""), launcher].map((start) => `${start} ${launched}`);
  return commands.map((command) => ({
    ...inner,
    ...outer,
    arguments: { ...(outer.arguments as object), command },
  }));
}

// Proposes calls in which a step that does not count stands beside given steps that do.
import type { Usage } from "../../../templates/effects/table.js";
import { asWord, extended, tokensAsRedirections } from "./commands.js";
import { usagesOf } from "./programs.js";
import { locationsOf, PROJECT, unique, wanted, type Draft, type Wishes } from "./wishes.js";

/** The folder that a command works on while it mentions a path, or the command that a launcher runs. */
export type Surroundings = { folder: string } | { launched: string };

/** These mention their operands, and run or write the folder that they are in. */
const FOLDER_COMMANDS = ["npm test", "cargo clippy --fix"];

export function* draftsIn(surroundings: Surroundings, wishes: Wishes): Generator<Draft> {
  const { model, key, texts, url } = wishes;
  const [lines, site] =
    "folder" in surroundings
      ? [linesThatMention(wishes), { root: PROJECT, cwd: surroundings.folder }]
      : [linesThatLaunch(wishes, surroundings.launched), { cwd: PROJECT }];
  const [argument] = locationsOf(model, "argument", true);
  const others = { ...(url !== undefined && { url }), ...(argument && { path: argument.path }) };
  for (const line of unique(lines)) {
    // A rule on an argument's text also holds for a command that is beside that text.
    for (const value of [line, ...texts.map((text) => ({ text, cmd: line }))])
      yield { tool: "bash", args: { [key]: value, ...others }, site };
  }
}

function linesThatLaunch({ texts, spelled, programs }: Wishes, launched: string): string[] {
  return [...texts, ...spelled, "timeout 5"].flatMap((launcher) => [
    `${launcher} ${launched}`,
    ...extended(launcher, "launch", asWord(launched), programs),
  ]);
}

function linesThatMention({ model, texts, spelled, programs }: Wishes): string[] {
  const paths = locationsOf(model, "subject", true).map(({ path }) =>
    /^[/~]/.test(path) ? path : `${PROJECT}/${path}`,
  );
  const [name] = wanted(model, "names");
  const tokens = tokensAsRedirections(model);
  const flagged =
    name === undefined
      ? []
      : usagesOf(name, programs).flatMap((usage) => withFlag(asWord(name), usage));
  return paths.flatMap((path) => [
    ...[...texts, ...spelled, ...FOLDER_COMMANDS].map((command) => `${command} ${asWord(path)}`),
    ...flagged.map((start) => [`${start}=${asWord(`file://${path}`)}`, ...tokens].join(" ")),
  ]);
}

/** The command and each of its subcommands, with a flag that changes no effect. */
function withFlag(command: string, { flags = [], subcommands = {} }: Usage): string[] {
  const own = flags.slice(0, 1).map((names) => `${command} ${names.split(" ").at(-1)}`);
  const inner = Object.entries(subcommands).flatMap(([names, usage]) =>
    withFlag(`${command} ${names.split(" ", 1).join()}`, usage),
  );
  return [...own, ...inner];
}

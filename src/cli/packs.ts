import { PACKS } from "#packs";
import type { Command } from "commander";
import { isPack, unknownPack } from "../load/chain.js";
import { Failure } from "./failure.js";
import { examples } from "./options.js";
import { print } from "./streams.js";

export function addPacks(program: Command): void {
  program
    .command("packs")
    .description("list the built-in packs, or print one to copy and change")
    .argument("[name]", "the pack to print")
    .addHelpText("after", examples("packs", "packs git > git.rules.yaml"))
    .action((name?: string) => print(name === undefined ? listOfPacks() : textOfPack(name)));
}

/** A pack's first line is a comment that says what it does. */
function listOfPacks(): string {
  const width = Math.max(...Object.keys(PACKS).map(({ length }) => length));
  const lines = Object.entries(PACKS).map(
    ([name, text]) => `${name.padEnd(width)}  ${text.slice("# ".length, text.indexOf("\n"))}\n`,
  );
  return `${lines.join("")}\nTake one in with \`- use: NAME\` in the list of rules.\n`;
}

function textOfPack(name: string): string {
  if (isPack(name)) return PACKS[name] ?? "";
  const { message, hint = "" } = unknownPack(name);
  throw new Failure(`${message}; ${hint}`);
}

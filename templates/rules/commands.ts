import { candidatesOf } from "./candidates.js";
import type { Facts } from "./facts.js";

/** The simple commands of all the call's command strings, pooled. */
export interface Shell {
  readonly commandWords: string[];
  readonly tokens: string[];
  pipeline: string[] | undefined;
}

export function commandWordsOf(facts: Facts): string[] {
  return shellOf(facts).commandWords;
}

export function tokensOf(facts: Facts): string[] {
  return shellOf(facts).tokens;
}

/** The command words joined by `|`, as a list that is empty when there is no command. */
export function pipelineOf(facts: Facts): string[] {
  const shell = shellOf(facts);
  const words = shell.commandWords;
  return (shell.pipeline ??= words.length > 1 ? [words.join("|")] : words);
}

function shellOf(facts: Facts): Shell {
  return facts.shell ?? readShell(facts);
}

const NO_SHELL: Shell = { commandWords: [], tokens: [], pipeline: [] };

function readShell(facts: Facts): Shell {
  const { commands } = candidatesOf(facts);
  for (let at = 0; commands.length === 1 && at < facts.argvWords.length; at++) {
    if (!facts.argvWords[at]?.test(commands[0] ?? "")) return (facts.shell = NO_SHELL);
  }
  const shell: Shell = { commandWords: [], tokens: [], pipeline: undefined };
  for (const command of commands) splitCommand(command, shell);
  return (facts.shell = shell);
}

/** Knows quotes, separators and redirections, and nothing else of the shell. */
export function splitCommand(text: string, shell: Pick<Shell, "commandWords" | "tokens">): void {
  let word: string | undefined;
  let commandWord: string | undefined;
  let hasWords = false;
  let isRedirectTarget = false;
  for (let at = 0; at <= text.length; at++) {
    const start = at;
    while (at < text.length && isPlainInWord(text.charCodeAt(at))) at++;
    if (at > start)
      word = word === undefined ? text.slice(start, at) : word + text.slice(start, at);

    const char = at < text.length ? text.charAt(at) : "\n";
    if (char === "\\") {
      word = (word ?? "") + (at + 1 < text.length ? text.charAt(++at) : char);
      continue;
    }
    if (char === "'" || char === '"') {
      const end = closingQuote(text, at);
      const quoted = text.slice(at + 1, end);
      const hasEscapes = char === '"' && quoted.includes("\\");
      word = (word ?? "") + (hasEscapes ? quoted.replace(/\\(["\\$`])/g, "$1") : quoted);
      at = Math.min(end, text.length - 1);
      continue;
    }

    const isRedirect = char === ">" || char === "<";
    if (word !== undefined && !(isRedirect && /^\d+$/.test(word))) {
      if (isRedirectTarget || commandWord !== undefined) shell.tokens.push(word);
      else commandWord = word;
      hasWords = true;
      isRedirectTarget = false;
    }
    word = undefined;
    if (char === " " || char === "\t") continue;

    const after = char === "&" ? text.charAt(at + 1) : "";
    if (after === ">" || after === "&") at++;
    if (isRedirect || after === ">") {
      isRedirectTarget = true;
    } else if (hasWords) {
      shell.commandWords.push(commandWord ?? "");
      commandWord = undefined;
      hasWords = false;
    }
  }
}

function isPlainInWord(code: number): boolean {
  if (code > 0x3e) return code !== 0x5c && code !== 0x7c; // \ |
  if (code > 0x27) return code !== 0x3b && code !== 0x3c && code !== 0x3e; // ; < >
  return code !== 0x20 && !"\t\n\"&'".includes(String.fromCharCode(code));
}

/** The index of the quote that closes the one at `open`, or the end of the text. */
function closingQuote(text: string, open: number): number {
  const quote = text[open];
  let at = open + 1;
  while (at < text.length && text[at] !== quote) at += quote === '"' && text[at] === "\\" ? 2 : 1;
  return at;
}

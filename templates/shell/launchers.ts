import { hasOption, readArguments } from "./options.js";
import { plainWord, type Simple, type Word } from "./reader.js";

interface Launcher {
  /** The options that take a value, as `readArguments` wants them. */
  readonly valued?: string;
  /** With one of these options, it runs no command. */
  readonly idle?: string;
  /** With one of these, it does something of its own. `true` is always. */
  readonly acts?: string | true;
  /** Operands that come before the command. */
  readonly skips?: number;
  /** What its operands are, if they are not just a command. */
  readonly takes?: "assignments" | "script" | "shell";
  /** Only guards on commands look inside, so that allowing it needs no second rule. */
  readonly isExtra?: true;
}

const SHELL: Launcher = { valued: "oO rcfile init-file", acts: "rcfile init-file", takes: "shell" };
const EXTRA: Launcher = { acts: true, isExtra: true };
const EXTRA_SCRIPT: Launcher = { valued: "n", acts: true, takes: "script", isExtra: true };

const LAUNCHERS = /* @__PURE__ */ new Map<string, Launcher>([
  ["timeout", { valued: "sk signal kill-after", skips: 1 }],
  ["time", { valued: "fo format output", acts: "o output", takes: "assignments" }],
  ["nice", { valued: "n adjustment" }],
  ["nohup", {}],
  ["stdbuf", { valued: "ioe input output error" }],
  ["command", { idle: "v V" }],
  ["exec", { valued: "a" }],
  ["env", { valued: "uCSa unset chdir split-string argv0", acts: "C chdir", takes: "assignments" }],
  ["xargs", { valued: "adEILnPsJRS arg-file delimiter max-args max-procs max-chars" }],
  ["eval", { takes: "script" }],
  ["sh", SHELL],
  ["bash", SHELL],
  ["zsh", SHELL],
  ["dash", SHELL],
  [
    "sudo",
    {
      valued: "ughpCDRTUrt user group host prompt chdir",
      idle: "l e",
      acts: true,
      takes: "assignments",
    },
  ],
  ["doas", { valued: "u", idle: "C", acts: true }],
  ["builtin", EXTRA],
  ["setsid", EXTRA],
  ["busybox", EXTRA],
  ["watch", EXTRA_SCRIPT],
  ["trap", EXTRA_SCRIPT],
  ["iex", EXTRA_SCRIPT],
  ["invoke-expression", EXTRA_SCRIPT],
]);

/** What a launcher runs: commands that are already split into words, or a script. */
export interface Launch {
  readonly commands: Word[][];
  readonly assignments: Word[];
  readonly script: Word | undefined;
  /** Whether the launcher is judged like any other command too. */
  readonly counts: boolean;
  readonly isExtra: boolean;
}

export function launchOf(program: string, simple: Simple): Launch | undefined {
  const { words } = simple;
  if (program === "find") return findLaunch(words);
  const launcher = LAUNCHERS.get(program);
  if (!launcher) return undefined;
  const { valued = "", acts, skips = 0, takes, isExtra = false } = launcher;
  const given = readArguments(words, valued, true);
  if (hasOption(given, launcher.idle)) return undefined;
  let rest = given.operands.slice(given.operands[0]?.text === "-" ? 1 : skips);
  const named = takes === "assignments" ? rest.findIndex(({ text }) => !text.includes("=")) : 0;
  const assignments = rest.slice(0, Math.max(named, 0));
  rest = named < 0 ? [] : rest.slice(named);

  let script: Word | undefined;
  const split = program === "env" && (given.options.get("S") ?? given.options.get("split-string"));
  if (split) script = joinedWords([plainWord(split), ...rest], words);
  else if (takes === "script" && rest.length > 0) script = joinedWords(rest, rest);
  else if (takes === "shell" && hasOption(given, "c")) script = rest[0] ?? UNKNOWN_SCRIPT;
  else if (
    takes === "shell" &&
    ((rest[0]?.text ?? "/dev/stdin") === "/dev/stdin" || hasOption(given, "s"))
  )
    script = inputOf(simple);
  else if (rest.length === 0 && acts === true && hasOption(given, "i s login shell"))
    script = inputOf(simple);
  const commands = script || takes === "shell" || rest.length === 0 ? [] : [rest];
  if (!script && commands.length === 0) return undefined;

  // `xargs -I` puts its input into the command, where it can become the program or its script.
  const blank = given.options.get("I");
  const isFilled = ({ text }: Word) => program === "xargs" && !!blank && text.includes(blank);
  return {
    commands: commands.map((command) =>
      command.map((w) => (isFilled(w) ? { ...w, expands: true } : w)),
    ),
    assignments,
    script,
    counts: acts === true || hasOption(given, acts),
    isExtra,
  };
}

/** What a command reads, if a here-document, or an `echo` or `cat` before it, spells that out. */
function inputOf({
  redirects,
  previous,
}: Pick<Simple, "redirects" | "previous">): Word | undefined {
  const body = redirects.filter((redirect) => redirect.body).pop()?.body;
  const [program, ...rest] = previous?.words ?? [];
  if (body || !previous) return body;
  if (program?.text === "cat") return inputOf({ ...previous, previous: undefined });
  return program?.text === "echo" ? joinedWords(rest, []) : undefined;
}

const UNKNOWN_SCRIPT: Word = { text: "", expands: true, globs: false };

function joinedWords(words: Word[], written: Word[]): Word {
  const text = words.map((word) => word.text).join(" ");
  return { text, expands: written.some((word) => word.expands), globs: false };
}

function findLaunch(words: Word[]): Launch | undefined {
  const commands: Word[][] = [];
  let command: Word[] | undefined;
  for (const word of words) {
    const { text } = word;
    if (text === ";" || (text === "+" && command?.at(-1)?.text === "{}")) command = undefined;
    else if (command) command.push(word);
    else if (/^-(?:exec|ok)(?:dir)?$/.test(text)) commands.push((command = []));
  }
  if (commands.length === 0) return undefined;
  return { commands, assignments: [], script: undefined, counts: true, isExtra: false };
}

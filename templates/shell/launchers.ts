import { hasOption, readArguments, valuesOf } from "./options.js";
import type { Simple } from "./reader.js";

interface Launcher {
  /** The options that take a value, as `readArguments` wants them. */
  readonly valued?: string;
  /** With one of these options, it runs no command. */
  readonly idle?: string[];
  /** With one of these, it does something of its own. */
  readonly acts?: string[];
  /** The options that name a file, and those that name the folder to run in. */
  readonly files?: string[];
  readonly moves?: string[];
  /** It always counts. If `extra`, only guards look inside, so that allowing it needs no second rule. */
  readonly counts?: "always" | "extra";
  /** What its operands are, if they are not just a command. */
  readonly takes?: "duration" | "assignments" | "script" | "shell";
}

const SHELL: Launcher = {
  valued: "oO rcfile init-file",
  acts: ["rcfile", "init-file"],
  files: ["rcfile", "init-file"],
  takes: "shell",
};
const EXTRA: Launcher = { counts: "extra" };
const EXTRA_SCRIPT: Launcher = { valued: "n", counts: "extra", takes: "script" };

const LAUNCHERS = /* @__PURE__ */ new Map<string, Launcher>([
  ["timeout", { valued: "sk signal kill-after", takes: "duration" }],
  [
    "time",
    {
      valued: "fo format output",
      acts: ["o", "output"],
      files: ["o", "output"],
      takes: "assignments",
    },
  ],
  [
    "env",
    {
      valued: "uCSa unset chdir split-string argv0",
      acts: ["C", "chdir"],
      moves: ["C", "chdir"],
      takes: "assignments",
    },
  ],
  [
    "sudo",
    {
      valued: "ughpCDRTUrt user group host prompt chdir",
      idle: ["l", "e"],
      moves: ["D", "chdir"],
      counts: "always",
      takes: "assignments",
    },
  ],
  ["doas", { valued: "u", idle: ["C"], counts: "always" }],
  ["find", { counts: "always" }],
  ["nice", { valued: "n adjustment" }],
  ["stdbuf", { valued: "ioe input output error" }],
  [
    "xargs",
    {
      valued: "adEILnPsJRS arg-file delimiter max-args max-procs max-chars",
      files: ["a", "arg-file"],
    },
  ],
  ["exec", { valued: "a" }],
  ["command", { idle: ["v", "V"] }],
  ["nohup", {}],
  ["eval", { takes: "script" }],
  ["sh", SHELL],
  ["bash", SHELL],
  ["zsh", SHELL],
  ["dash", SHELL],
  ["builtin", EXTRA],
  ["setsid", EXTRA],
  ["busybox", EXTRA],
  ["watch", EXTRA_SCRIPT],
  ["trap", EXTRA_SCRIPT],
  ["iex", EXTRA_SCRIPT],
  ["invoke-expression", EXTRA_SCRIPT],
]);

/** What a launcher runs: commands that are already split into words, or else a script. */
export interface Launch {
  readonly commands: string[][];
  readonly script: string | undefined;
  readonly assignments: string[];
  /** Files and arguments that reach what it runs without standing among its words. */
  readonly handed: string[];
  readonly folder: string | undefined;
  /** Whether the launcher is judged like any other command too. */
  readonly counts: Launcher["counts"] | boolean;
}

/** Adds to `unknown` the scripts and words that the launcher makes up as it runs. */
export function launchOf(
  program: string,
  simple: Simple,
  unknown: Set<string>,
): Launch | undefined {
  const launcher = LAUNCHERS.get(program);
  if (!launcher) return undefined;
  const { valued = "", counts, takes } = launcher;
  const given = readArguments(simple.words, valued, true);
  const { options, operands } = given;
  if (takes === "duration" || operands[0] === "-") operands.shift();
  const end = takes === "assignments" ? [...operands, ""].findIndex((w) => !w.includes("=")) : 0;
  const assignments = simple.assignments.concat(operands.splice(0, end));

  let script = program === "env" ? (options.get("S") ?? options.get("split-string")) : undefined;
  if (script) operands.unshift(script);
  if (script || takes === "script") script = joined(operands, unknown) || undefined;
  else if (takes === "shell" && options.has("c")) {
    script = operands[0] ?? "$";
    if (!operands.length) unknown.add(script);
  } else if (
    takes === "shell"
      ? options.has("s") || (operands[0] ?? "/dev/stdin") === "/dev/stdin"
      : counts && !operands.length && hasOption(given, ["i", "s", "login", "shell"])
  ) {
    script = inputOf(simple, unknown);
  }

  // `xargs -I` puts its input into the command, where it can become the program or its script.
  const blank = program === "xargs" && options.get("I");
  for (const word of operands) if (blank && word.includes(blank)) unknown.add(word);
  const runsWords = !script && takes !== "shell" && operands.length;
  const commands = program === "find" ? commandsOfFind(simple.words) : runsWords ? [operands] : [];
  if ((script === undefined && !commands.length) || hasOption(given, launcher.idle))
    return undefined;
  const handed = valuesOf(given, launcher.files);
  return {
    commands,
    script,
    assignments,
    handed: takes === "shell" ? handed.concat(operands.slice(options.has("c") ? 1 : 0)) : handed,
    folder: valuesOf(given, launcher.moves)[0],
    counts: counts ?? hasOption(given, launcher.acts),
  };
}

function joined(words: string[], unknown: Set<string>): string {
  const text = words.join(" ");
  if (words.some((word) => unknown.has(word))) unknown.add(text);
  return text;
}

/** What a command reads, if a here-document, or an `echo` or `cat` before it, spells that out. */
function inputOf({ redirects, previous }: Simple, unknown: Set<string>): string | undefined {
  const [program, ...rest] = previous?.words ?? [];
  const fed = program === "cat" && previous ? previous.redirects.concat(redirects) : redirects;
  const body = fed.filter(({ body }) => body).at(-1)?.body;
  return body ?? (program === "echo" ? joined(rest, unknown) : undefined);
}

function commandsOfFind(words: string[]): string[][] {
  const commands: string[][] = [];
  let command: string[] | undefined;
  for (const word of words) {
    if (word === ";" || (word === "+" && command?.at(-1) === "{}")) command = undefined;
    else if (command) command.push(word);
    else if (/^-(?:exec|ok)(?:dir)?$/.test(word)) commands.push((command = []));
  }
  return commands;
}

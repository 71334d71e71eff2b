import { PROGRAMS } from "#programs";
import { readCall } from "../../../templates/effects/read-call.js";
import { runInPowerShell } from "./run.js";

/** Runs the scripts, and lists what really happened in each that its reading does not account for. */
export function comparePowerShell(scripts) {
  const { cwd, home, runs } = runInPowerShell(scripts);
  const totals = { scripts: scripts.length, opaque: 0, commands: 0, files: 0 };
  const faults = [];
  scripts.forEach((command, index) => {
    const { names, functions, programs, files } = runs[index];
    const reading = readCall({ tool: "pwsh", arguments: { command }, cwd, home }, PROGRAMS);
    if (reading.isPastLimit || reading.commands.some(({ isOpaque }) => isOpaque)) {
      totals.opaque++;
      return;
    }
    totals.commands += new Set([...functions, ...programs].map((run) => JSON.stringify(run))).size;
    totals.files += files.length;
    const seen = reading.commands.map(({ words }) => words);
    const unseen = [
      // These count even where they did not run.
      ...names.filter((name) => name !== null && !seen.some(([word]) => word?.text === name)),
      ...programs.filter((run) => !seen.some((words) => isProgramRun(words, run))),
      ...functions.filter((call) => !seen.some((words) => isFunctionCall(words, call))),
      ...files.filter((file) => !mayWrite(reading, `${cwd}/${file}`)),
    ];
    if (unseen.length > 0) faults.push({ command, unseen: unseen[0] });
  });
  return { totals, faults };
}

function isProgramRun([name, ...words], [program, ...given]) {
  return name?.text === program && mayBecome(words, given);
}

/** Whether the words account for the texts. On Unix, a wildcard may become the names of files. */
function mayBecome([word, ...words], texts) {
  if (!word) return texts.length === 0;
  if (word.kind === "unknown-words") {
    return [...texts, ""].some((_, count) => mayBecome(words, texts.slice(count)));
  }
  if (texts.length === 0) return false;
  if (word.kind === "wildcard" && texts[0] !== word.text) {
    return mayBecome([{ kind: "unknown-words" }, ...words], texts.slice(1)) && isFileName(texts[0]);
  }
  return mayBe(word, texts[0]) && mayBecome(words, texts.slice(1));
}

const isFileName = (text) => !/[*?[]/.test(text);

function mayBe({ kind, text }, real) {
  const value = text.replace(/\$true$/i, "True").replace(/\$false$/i, "False");
  return kind === "unknown" || text === real || value === real;
}

/** A function gets a parameter's attached value as the next one, and does not get the first `--`. */
function isFunctionCall([name, ...words], call) {
  if (name?.text.toLowerCase() !== call.name.toLowerCase()) return false;
  const end = words.findIndex(({ text, forCmdlet }) => text === "--" && !forCmdlet?.isArgument);
  const expected = words.flatMap((word, at) => {
    const value = word.forCmdlet ?? word;
    if (at === end) return [];
    if (value.isArgument) return [{ value, isParameter: false }];
    const isParameter = end < 0 || at < end;
    const [, flag, attached] = /^([^:]*:?)(.*)$/s.exec(value.text);
    const first = { value: { kind: "literal", text: flag }, isParameter };
    if (!flag.endsWith(":")) return [first];
    return [first, { value: { ...value, text: attached }, isParameter: false }];
  });
  return (
    expected.length === call.values.length &&
    expected.every(({ value, isParameter }, at) => {
      const real = call.values[at];
      return isParameter === real.isParameter && isList(value.elements ?? [value], real.texts);
    })
  );
}

/** An unknown value may itself be a list. */
function isList(elements, texts) {
  if (elements.length === 1 && elements[0].kind === "unknown") return true;
  return elements.length === texts.length && elements.every((each, at) => mayBe(each, texts[at]));
}

function mayWrite({ redirections }, path) {
  return redirections.some(({ effect }) => effect.path === path || !effect.isCertain);
}

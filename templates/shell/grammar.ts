import { addCommand, codeAt, expect, hasMore, nested, newCommand, sees, take } from "./reader.js";
import type { Reader, Simple } from "./reader.js";
import { passRedirects, readRedirect } from "./redirects.js";
import { expandApart, readWord, takePlainWord } from "./words.js";

/**
 * What can stand in a command's place and is none: a reserved word, a bracket, the head of a
 * function or the end of a `case` branch. Before a simple command, `time` is a launcher.
 */
const KEYWORD =
  /[()]|;;&?|;&|(?:function +)?[\w:.-]+[ \t]*\([ \t]*\)|(?:if|then|elif|else|fi|for|select|while|until|do|done|case|esac|coproc(?: +\w+(?= +[({]))?|function(?: +[\w:.-]+)?|[!{}]|\[\[|time(?: +-p)?(?= +(?:[(!{]|\[\[|(?:if|for|while|until|case) )))(?![^ \t\n;&|<>()])/y;

/** A closer, and a word that may start a part of its command. */
const NEXT_PART = /^fi (?:then|el)|^done do$/;

/** What goes before a command. */
const PRELUDE = /^(?:!|time|coproc|function)|\(/;

const CLOSERS: Readonly<Record<string, string>> = {
  "(": ")",
  "{": "}",
  "[[": "]]",
  if: "fi",
  case: "esac",
  for: "done",
  select: "done",
  while: "done",
  until: "done",
};

export function skipSpaces(reader: Reader): void {
  while (codeAt(reader) === 32) reader.at++;
  if (codeAt(reader) < 36 || codeAt(reader) === 92) take(reader, /(?:[ \t]+|\\\n)*(?:#[^\n]*)?/y);
}

export function skipLines(reader: Reader): void {
  skipSpaces(reader);
  while (codeAt(reader) === 10) {
    reader.at++;
    for (const readHereDocument of reader.pending.splice(0)) readHereDocument();
    skipSpaces(reader);
  }
}

function skipWords(reader: Reader): void {
  do skipSpaces(reader);
  while (readWord(reader) !== undefined);
}

/** Reads bash commands up to `closer` or, with none, the end. Words such as `then` only part them. */
export function readList(reader: Reader, closer: string): void {
  let pipeline: Simple[] = [];
  let joint = "";
  let isFunction = false;
  let lacksPart = closer === "fi" || closer === "done";
  skipLines(reader);
  while (hasMore(reader)) {
    const start = reader.at;
    const keyword = take(reader, KEYWORD);
    if (keyword && keyword === closer) {
      closer = "";
      break;
    }
    if (!keyword || CLOSERS[keyword]) {
      const command = newCommand(reader.subshell, pipeline);
      const commands = readCommand(reader, command, keyword, start);
      if (commands && (isFunction || CLOSERS[keyword] === "done")) {
        command.body = { commands, isFunction };
      }
      joint = hasMore(reader) ? take(reader, /\|[|&]?|&&?|;(?![;&])/y) : "";
      expect(reader, joint || !hasMore(reader) || sees(reader, /[\n;)}]|then|el|fi|do|esac/y));
      if (joint !== "|" && joint !== "|&") pipeline = [];
      if (reader.at === start) reader.at++;
    } else if (keyword[0] === ";" && closer === "esac") skipPatterns(reader);
    else if (NEXT_PART.test(`${closer} ${keyword}`)) lacksPart = false;
    else if (PRELUDE.test(keyword)) joint = "&&";
    else expect(reader, false);
    isFunction = !!keyword && /^function|.\(/.test(keyword);
    skipLines(reader);
  }
  expect(reader, !closer && !lacksPart && joint[0] !== "|" && joint !== "&&");
}

/** Returns the commands inside it, if it is a compound one. */
function readCommand(
  reader: Reader,
  command: Simple,
  keyword: string,
  start: number,
): Simple[] | "" {
  const { words } = command;
  const first = reader.script.commands.length;
  if (keyword) {
    nested(reader, () => {
      readCompound(reader, keyword);
    });
  }
  const inside = keyword && reader.script.commands.slice(first);
  let end = reader.at;
  skipSpaces(reader);
  while (hasMore(reader)) {
    const from = reader.at;
    const plain = keyword ? "" : takePlainWord(reader);
    if (plain) words.push(plain);
    else if (!readRedirect(reader, command)) {
      const word = keyword ? undefined : readWord(reader);
      if (word === undefined) break;
      const written = words.length > 0 ? "" : reader.text.slice(from, reader.at);
      const isAssignment = /^[a-z_]\w*(?:\[[^]*\])?\+?=/i.test(written.replaceAll("\\\n", ""));
      (isAssignment ? command.assignments : words).push(word);
      // A line break can hide a reserved word.
      expect(reader, !written.includes("\\\n") || !sees({ ...reader, text: word, at: 0 }, KEYWORD));
    }
    end = reader.at;
    skipSpaces(reader);
  }
  command.text = reader.text.slice(start, end);
  addCommand(reader, command);
  expect(reader, end > start);
  if (inside) passRedirects(command, inside);
  return inside;
}

function readCompound(reader: Reader, keyword: string): void {
  if (keyword === "(") {
    readParentheses(reader, true);
    return;
  }
  if (keyword === "[[") {
    do skipLines(reader);
    while (!take(reader, /\]\](?![^ \t\n;&|<>()])/y) && readCondition(reader));
    return;
  }
  if (/for|select|case/.test(keyword)) {
    skipSpaces(reader);
    if (take(reader, /\(/y)) readParentheses(reader, true);
    else readWord(reader);
    skipLines(reader);
    const hasIn = take(reader, /in\b/y);
    if (keyword === "case") skipPatterns(reader);
    else {
      if (hasIn) skipWords(reader);
      if (take(reader, /;?\s*\{\s|;/y).length > 1) keyword = "{";
    }
  }
  readList(reader, CLOSERS[keyword] ?? "");
}

function readCondition(reader: Reader): boolean {
  const isRead = !!take(reader, /[&|<>()]/y) || readWord(reader) !== undefined;
  expect(reader, isRead);
  return isRead;
}

/** What starts a branch of a `case`. */
function skipPatterns(reader: Reader): void {
  skipLines(reader);
  if (sees(reader, /esac(?![^ \t\n;&|<>()])/y)) return;
  do skipWords(reader);
  while (take(reader, /[(|]/y));
  expect(reader, take(reader, /\)/y));
}

/** The rest of a `(…)`, `$(…)` or `<(…)`. Doubled at both ends, the first two are arithmetic. */
export function readParentheses(reader: Reader, mayCount: boolean): void {
  const { at, subshell } = reader;
  if (mayCount && sees(reader, /\(/y)) {
    const sum = take(reader, /\((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*\)/y);
    // A quoted or escaped parenthesis could have ended it elsewhere.
    const isSure = sum && !/['"`\\]/.test(sum.replace(/\$\([^()]*\)|"[^"()]*"/g, ""));
    if (isSure && take(reader, /\)/y)) {
      expandApart(reader, sum);
      return;
    }
    expect(reader, isSure);
    reader.at = at;
  }
  reader.subshell = { parent: subshell };
  readList(reader, ")");
  reader.subshell = subshell;
}

import { addCommand, expect, nested, newCommand, peek, take } from "./reader.js";
import type { Pipeline, Reader, Simple } from "./reader.js";
import { readHereDocuments, readRedirect } from "./redirects.js";
import { readArithmetic, readWord } from "./words.js";

const KEYWORD =
  /(?:if|then|elif|else|fi|for|select|while|until|do|done|case|esac|in|function|coproc|[{}!]|\[\[|\]\])(?![^ \t\n;&|<>()])/y;
const CLOSERS = ["then", "elif", "else", "fi", "do", "done", "esac", "}"];

export function skipSpaces(reader: Reader): void {
  while (peek(reader) === " ") reader.at++;
  const char = peek(reader);
  if (char === "\t" || char === "\\" || char === "#") take(reader, /(?:[ \t]+|\\\n)*(?:#[^\n]*)?/y);
}

export function skipLines(reader: Reader): void {
  for (skipSpaces(reader); peek(reader) === "\n"; skipSpaces(reader)) {
    reader.at++;
    readHereDocuments(reader);
  }
}

function nextKeyword(reader: Reader): string {
  const keyword = take(reader, KEYWORD);
  reader.at -= keyword.length;
  return keyword;
}

function takeKeyword(reader: Reader, keyword: string): boolean {
  skipLines(reader);
  const isNext = nextKeyword(reader) === keyword;
  if (isNext) reader.at += keyword.length;
  return isNext;
}

/** Reads bash commands up to whatever cannot start one. */
export function readList(reader: Reader): void {
  for (;;) {
    skipLines(reader);
    const char = peek(reader);
    if (char === "" || char === ")" || char === ";" || CLOSERS.includes(nextKeyword(reader)))
      return;
    do readPipeline(reader);
    while (takeJoint(reader, /&&|\|\|/y));
    if (peek(reader) !== "\n" && !take(reader, /;(?![;&])|&/y)) return;
  }
}

/** An operator that needs a command after it, perhaps on a later line. */
function takeJoint(reader: Reader, operator: RegExp): boolean {
  if (reader.at >= reader.text.length || !take(reader, operator)) return false;
  skipLines(reader);
  return true;
}

function readPipeline(reader: Reader): void {
  const start = reader.at;
  const pipeline: Pipeline = { text: "", members: [] };
  do readCommand(reader, pipeline);
  while (takeJoint(reader, /\|(?!\|)&?/y));
  pipeline.text = reader.text.slice(start, reader.at);
}

/** What changes nothing about the command after it. Before a simple command, `time` is a launcher. */
const PREFIX =
  /(?:(?:!|coproc(?: +\w+(?= +[({]))?|time(?: +-p)?(?= +(?:\(|(?:[{!]|\[\[|if|for|while|until|case)\s)))[ \t]+)+/y;

function readCommand(reader: Reader, pipeline: Pipeline): void {
  take(reader, PREFIX);
  const command = newCommand(reader, pipeline);
  const { commands } = reader.script;
  const first = commands.length;
  const keyword = take(reader, peek(reader) === "(" ? /\(/y : KEYWORD);
  if (keyword !== "") {
    nested(reader, () => {
      readCompound(reader, keyword);
    });
  }
  const start = reader.at;
  let end = start;
  for (skipSpaces(reader); readPart(reader, command, keyword !== ""); skipSpaces(reader)) {
    end = reader.at;
  }
  command.text = reader.text.slice(start, end) + command.text;
  // What a compound command is fed goes to the commands in it.
  const input = keyword ? command.redirects.filter(({ operator }) => !operator.includes(">")).pop() : undefined;
  if (input) for (const inner of commands.slice(first)) inner.redirects.unshift(input);
  if (keyword) command.redirects = command.redirects.filter((redirect) => redirect !== input);
  if (command.words.length === 1 && peek(reader) === "(") {
    expect(take(reader, /\([ \t]*\)/y));
    command.words.pop();
    nested(reader, readFunctionBody);
  } else if (end > start) addCommand(reader, command);
  else expect(keyword);
}

/** Reads a redirection, an assignment or a word into the command. */
function readPart(reader: Reader, command: Simple, isCompound: boolean): boolean {
  const start = reader.at;
  const char = peek(reader);
  if (char === "") return false;
  if ((char <= ">" || char === "{") && char !== "-" && readRedirect(reader, command)) return true;
  const word = isCompound ? undefined : readWord(reader);
  if (!word) return false;
  const isAssignment =
    command.words.length === 0 &&
    word.text.includes("=") &&
    /^[a-z_]\w*(?:\[[^]*\])?\+?=/i.test(reader.text.slice(start, reader.at).replaceAll("\\\n", ""));
  (isAssignment ? command.assignments : command.words).push(word);
  return true;
}

function readFunctionBody(reader: Reader): void {
  skipLines(reader);
  readCommand(reader, { text: "", members: [] });
}

function readCompound(reader: Reader, keyword: string): void {
  const listUpTo = (closer: string) => {
    readList(reader);
    expect(takeKeyword(reader, closer));
  };
  if (keyword === "(") {
    reader.at--;
    if (!readArithmetic(reader) && ++reader.at) readSubshell(reader);
  } else if (keyword === "{") listUpTo("}");
  else if (keyword === "if") {
    do {
      listUpTo("then");
      readList(reader);
    } while (takeKeyword(reader, "elif"));
    takeKeyword(reader, "else");
    listUpTo("fi");
  } else if (keyword === "while" || keyword === "until") {
    listUpTo("do");
    listUpTo("done");
  } else if (keyword === "for" || keyword === "select") {
    skipSpaces(reader);
    if (!readArithmetic(reader) && readWord(reader) && takeKeyword(reader, "in")) skipWords(reader);
    skipSpaces(reader);
    take(reader, /;/y);
    const isBraced = takeKeyword(reader, "{");
    expect(isBraced || takeKeyword(reader, "do"));
    listUpTo(isBraced ? "}" : "done");
  } else if (keyword === "case") readCase(reader);
  else if (keyword === "[[") {
    while (!takeKeyword(reader, "]]")) expect(readWord(reader) ?? take(reader, /[&|<>()]/y));
  } else {
    skipSpaces(reader);
    expect(keyword === "function" && readWord(reader));
    take(reader, /[ \t]*\([ \t]*\)/y);
    readFunctionBody(reader);
  }
}

function readCase(reader: Reader): void {
  skipSpaces(reader);
  expect(readWord(reader) && takeKeyword(reader, "in"));
  while (!takeKeyword(reader, "esac")) {
    take(reader, /\(/y);
    do skipWords(reader);
    while (take(reader, /\|/y));
    expect(take(reader, /\)/y));
    readList(reader);
    expect(take(reader, /;;&?|;&/y) || nextKeyword(reader) === "esac");
  }
}

function skipWords(reader: Reader): void {
  do skipSpaces(reader);
  while (readWord(reader));
}

/** The rest of a `(…)`, `$(…)` or `<(…)`. */
export function readSubshell(reader: Reader): void {
  const parent = reader.subshell;
  reader.subshell = { parent };
  readList(reader);
  expect(take(reader, /\)/y));
  reader.subshell = parent;
}

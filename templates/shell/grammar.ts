import { append, NONE } from "../values.js";
import { addCommand, expect, nested, newCommand, newPipeline, peek, take } from "./reader.js";
import type { Pipeline, Reader, Simple } from "./reader.js";
import { readHereDocuments, readRedirect } from "./redirects.js";
import { readArithmetic, readWord } from "./words.js";

const KEYWORD = /(?:then|elif|else|fi|do|done|esac|in|[{}]|\]\])(?![^ \t\n;&|<>()])/y;

export function skipSpaces(reader: Reader): void {
  while (peek(reader) === " ") reader.at++;
  const char = peek(reader);
  if (char === "\t" || char === "\\" || char === "#") take(reader, /(?:[ \t]+|\\\n)*(?:#[^\n]*)?/y);
}

export function skipLines(reader: Reader): void {
  skipSpaces(reader);
  while (peek(reader) === "\n") {
    reader.at++;
    readHereDocuments(reader);
    skipSpaces(reader);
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
    if (
      char === "" ||
      char === ")" ||
      char === ";" ||
      ("tefd}".includes(char) && nextKeyword(reader))
    )
      return;
    do readPipeline(reader);
    while (takeJoint(reader, /&&|\|\|/y));
    if (reader.at >= reader.text.length) return;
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
  const pipeline = newPipeline();
  do readCommand(reader, pipeline);
  while (takeJoint(reader, /\|(?!\|)&?/y));
  pipeline.text = reader.text.slice(start, reader.at);
}

/**
 * What changes nothing about the command after it, and then what starts a compound command, if
 * anything does. Before a simple command, `time` is a launcher.
 */
const COMMAND_START =
  /(?:(?:!|coproc(?: +\w+(?= +[({]))?|time(?: +-p)?(?= +(?:\(|(?:[{!]|\[\[|if|for|while|until|case)\s)))[ \t]+)*(?:\(|(?:if|for|select|while|until|case|function|\{|\[\[|then|do|fi|done|\})(?![^ \t\n;&|<>()]))?/y;

function readCommand(reader: Reader, pipeline: Pipeline): void {
  let keyword = take(reader, COMMAND_START);
  if (keyword !== "") keyword = keyword.split(/[ \t]/).pop() ?? "";
  const command = newCommand(reader.subshell, pipeline);
  const first = reader.script.commands.length;
  if (keyword !== "") {
    nested(reader, () => {
      readCompound(reader, keyword);
    });
  }
  const start = reader.at;
  let end = start;
  skipSpaces(reader);
  while (readPart(reader, command, keyword !== "")) {
    end = reader.at;
    skipSpaces(reader);
  }
  command.text = reader.text.slice(start, end) + command.text;
  if (keyword !== "") passRedirects(command, reader.script.commands.slice(first));
  if (command.words.length === 1 && peek(reader) === "(") {
    expect(take(reader, /\([ \t]*\)/y));
    command.words = NONE;
    nested(reader, readFunctionBody);
  } else if (end > start) addCommand(reader, command);
  else expect(keyword);
}

/** A compound command's last input goes to the commands in it, and its last output is their token. */
function passRedirects(compound: Simple, commands: Simple[]): void {
  const lastOf = (isOutput: boolean) =>
    compound.redirects.filter(({ operator }) => operator.includes(">") === isOutput).slice(-1);
  const [input] = lastOf(false);
  const passed = lastOf(true)
    .map((output) => ({ ...output, operator: "" }))
    .concat(input ?? []);
  for (const command of passed.length > 0 ? commands : NONE)
    command.redirects = passed.concat(command.redirects);
  compound.redirects = compound.redirects.filter((redirect) => redirect !== input);
}

/** Reads a redirection, an assignment or a word into the command. */
function readPart(reader: Reader, command: Simple, isCompound: boolean): boolean {
  const start = reader.at;
  const char = peek(reader);
  if (char === "") return false;
  const code = char.charCodeAt(0);
  const mayRedirect = (code >= 0x30 && code <= 0x3e) || char === "&" || char === "{";
  if (mayRedirect && readRedirect(reader, command)) return true;
  const word = isCompound ? undefined : readWord(reader);
  if (!word) return false;
  const isAssignment =
    command.words.length === 0 &&
    word.text.includes("=") &&
    /^[a-z_]\w*(?:\[[^]*\])?\+?=/i.test(reader.text.slice(start, reader.at).replaceAll("\\\n", ""));
  if (isAssignment) command.assignments = append(command.assignments, word);
  else command.words = append(command.words, word);
  return true;
}

function readFunctionBody(reader: Reader): void {
  skipLines(reader);
  readCommand(reader, newPipeline());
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
  reader.subshell = { parent, where: undefined };
  readList(reader);
  expect(take(reader, /\)/y));
  reader.subshell = parent;
}

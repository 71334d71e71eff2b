import {
  addCommand,
  expect,
  nested,
  newCommand,
  newPipeline,
  peek,
  plainWord,
  take,
} from "./reader.js";
import type { Reader, Simple, Word } from "./reader.js";

const POWERSHELL_BLANKS = /(?:[^\S\n\r]+|`\r?\n|<#[^]*?#>|#[^\n\r]*)*/y;
const POWERSHELL_KEYWORD =
  /(?:if|elseif|else|foreach(?=\s*\()|for|while|do|until|switch|try|catch|finally|param|return|(?:function|filter)\s+[\w-]+)(?![\w.-])/iy;
/** `$name =`, a hash table's `name =`, and `$name in`. Assigning to `$env:…` stays a command. */
const POWERSHELL_BINDING = /\$?\w+\s*[+-]?=|\$\w+\s+in\s/iy;

/** PowerShell takes typographic quotes, dashes and spaces for plain ones. */
export function inPlainCharacters(text: string): string {
  return text
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201e]/g, '"')
    .replace(/[\u2013-\u2015]/g, "-")
    .replace(/[^\S\n\r]/g, " ");
}

/** Reads PowerShell statements up to a closing bracket. */
export function readStatements(reader: Reader): void {
  do {
    const start = reader.at;
    const pipeline = newPipeline();
    do readElement(reader, newCommand(reader.subshell, pipeline));
    while (take(reader, /\|(?!\|)\s*/y));
    pipeline.text = reader.text.slice(start, reader.at).trim();
  } while (take(reader, /[;\n\r]|&&?|\|\|/y));
}

function readElement(reader: Reader, command: Simple): void {
  do take(reader, POWERSHELL_BLANKS);
  while (take(reader, POWERSHELL_KEYWORD) || take(reader, POWERSHELL_BINDING) || takeBlock(reader));
  const start = reader.at;
  [command.words, command.redirects] = [[], []];
  const isCalled = take(reader, /&(?!&)|\.(?=[\s'"$({])/y) !== "";
  const isValue =
    !isCalled &&
    /^(?!\$env:\w+\s*\+?=)(?:[$'"@[!,.-](?![\\/.])|\d+(?![\w\\/]))/i.test(
      reader.text.slice(start, start + 99),
    );
  for (take(reader, POWERSHELL_BLANKS); ; take(reader, POWERSHELL_BLANKS)) {
    const operator = take(reader, /[\d*]?>>?&?/y).replace(/^[\d*]/, "");
    take(reader, POWERSHELL_BLANKS);
    const word = readArgument(reader);
    if (!word) break;
    if (operator === "") command.words.push(word);
    else if (!/^\$null$/i.test(word.text))
      command.redirects.push({ operator, target: word, body: undefined });
  }
  command.text = reader.text.slice(start, reader.at).trim();
  // A value on its own runs nothing, unless it calls a method: and what that does is not known.
  if (isValue && /[.:][\w'"$]+[({]/.test(command.text))
    command.words.unshift({ ...plainWord(""), expands: true });
  else if (isValue || (isCalled && command.words[0]?.text.startsWith("{")))
    command.words.length = 0;
  if (command.words.length + command.redirects.length > 0) addCommand(reader, command);
}

/** A `(…)` or `{…}` that starts a statement, as after `if`, unless a member of it is used. */
function takeBlock(reader: Reader): boolean {
  return "({".includes(peek(reader) || " ") && readBrackets(reader) !== "";
}

function readBrackets(reader: Reader): string {
  const start = reader.at;
  const opener = take(reader, /[({]/y);
  if (opener === "") return "";
  nested(reader, readStatements);
  expect(take(reader, opener === "(" ? /\)/y : /\}/y));
  return reader.text.slice(start, reader.at);
}

function readArgument(reader: Reader): Word | undefined {
  const start = reader.at;
  const word = plainWord("");
  for (;;) {
    const from = reader.at;
    const literal = take(reader, /@'\s*\n[^]*?\n'@|'[^']*(?:''[^']*)*'/y);
    const opener = literal ? "" : take(reader, /@"(?=\s*\n)|"/y);
    if (literal) word.text += literal.replace(/^@?'|'@?$|'(')/g, "$1");
    else if (opener) {
      const closer = opener === '"' ? /"(?!")/y : /\n"@/y;
      while (!take(reader, closer)) expect(readPiece(reader, word, /""|[^`$"\n]+|[^]/y));
    } else if ("({".includes(peek(reader) || " ")) {
      word.text += readBrackets(reader);
      word.expands = true;
    } else readPiece(reader, word, /[^\s;|&>(){}'"`$]+|\$/y);
    if (reader.at === from) return from > start ? word : undefined;
  }
}

/** Reads an escape, a variable, a `$(…)` or a run of plain text into the word. */
function readPiece(reader: Reader, word: Word, plain: RegExp): boolean {
  const start = reader.at;
  const variable = take(reader, /\$(?:\w+|\{[^}]*\}|(?=\())/y);
  if (variable) {
    word.text += variable === "$" ? `$${readBrackets(reader)}` : variable;
    word.expands = true;
  } else word.text += take(reader, /`[^\r\n]/y).slice(1) || take(reader, plain).replace('""', '"');
  return reader.at > start;
}

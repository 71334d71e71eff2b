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

const POWERSHELL_BLANKS = /(?:[^\S\n\r]+|`\r?\n|<#[^]*?(?:#>|$)|#[^\n\r]*)*/y;
const POWERSHELL_KEYWORD =
  /(?:if|elseif|else|foreach(?=\s*\()|for|while|do|until|switch|try|catch|finally|param|return|(?:function|filter)\s+[\w-]+)(?![\w.-])/iy;
/** Whatever is assigned to, a hash table's `name =`, and `$name in`. */
const POWERSHELL_BINDING = /(?:[$[][\w$:.,'"[\] ]{0,200}?|\w+ *)[-+*/%?]*=|\$\w+ +in /iy;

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
  const followsBlock = readPrelude(reader);
  const start = reader.at;
  const isCalled = !followsBlock && take(reader, /&(?!&)|\.(?=[\s'"$({])/y) !== "";
  const ahead = reader.text.slice(start, start + 9);
  const isValue =
    !isCalled &&
    (/^(?:[$'"@[!,-]|\d+(?![\w\\/]))/.test(ahead) || (followsBlock && ahead[0] === "."));
  [command.words, command.redirects] = [[], []];
  for (take(reader, POWERSHELL_BLANKS); ; take(reader, POWERSHELL_BLANKS)) {
    const operator = take(reader, /[\d*]?>>?&?/y).replace(/^[\d*]/, "");
    take(reader, POWERSHELL_BLANKS);
    const target = readArgument(reader);
    if (!target) break;
    if (operator === "") command.words.push(target);
    else if (!/^\$null$/i.test(target.text))
      command.redirects.push({ operator, target, body: undefined });
  }
  command.text = reader.text.slice(start, reader.at).trim();
  // A value on its own runs nothing. What a method or an unusual assignment does is not known.
  if (isValue && command.words.some(({ globs }) => globs))
    command.words.unshift({ ...plainWord(""), expands: true });
  else if (isValue || (isCalled && command.words[0]?.text.startsWith("{"))) command.words = [];
  if (command.words.length + command.redirects.length > 0) addCommand(reader, command);
}

/** Skips keywords, assignments and blocks up to a command. Says whether the last was a block. */
function readPrelude(reader: Reader): boolean {
  for (let followsBlock = false; ;) {
    take(reader, POWERSHELL_BLANKS);
    const binding = take(reader, POWERSHELL_KEYWORD) || take(reader, POWERSHELL_BINDING);
    const variable = /\$env:(\w+)/i.exec(binding)?.[1];
    if (variable) {
      const assignments = [plainWord(`${variable.toUpperCase()}=`)];
      addCommand(reader, {
        ...newCommand(reader.subshell, newPipeline()),
        assignments,
        text: binding,
      });
    }
    if (!binding && !readBrackets(reader)) return followsBlock;
    followsBlock = !binding;
  }
}

function readBrackets(reader: Reader): string {
  const start = reader.at;
  const opener = take(reader, /[({]/y);
  if (opener === "") return "";
  nested(reader, readStatements);
  expect(take(reader, opener === "(" ? /\)/y : /\}/y));
  return reader.text.slice(start, reader.at);
}

/** Here `globs` marks a word with a method call or an `=` outside its quotes. */
function readArgument(reader: Reader): Word | undefined {
  const start = reader.at;
  const word = plainWord("");
  for (;;) {
    const from = reader.at;
    const literal = take(reader, /@'\s*\n[^]*?\n'@|'[^']*(?:''[^']*)*'/y);
    expect(literal || !take(reader, /@'\s*\n/y));
    const opener = literal ? "" : take(reader, /@"(?=\s*\n)|"/y);
    if (literal) word.text += literal.replace(/^@?'|'@?$|'(')/g, "$1");
    else if (opener) {
      const closer = opener === '"' ? /"(?!")/y : /\n"@/y;
      while (!take(reader, closer)) expect(readPiece(reader, word, /""|[^`$"\n]+|[^]/y));
    } else if ("({".includes(peek(reader) || " ")) {
      word.globs ||= /[.:][\w$]+$/.test(word.text.slice(-99));
      word.text += readBrackets(reader);
      word.expands = true;
    } else {
      readPiece(reader, word, /[^\s;|&>(){}'"`$]+|\$/y);
      word.globs ||= !word.expands
        ? word.text === "="
        : reader.text.slice(from, reader.at).includes("=");
    }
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

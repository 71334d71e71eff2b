import { addCommand, expect, hasMore, nested, newCommand, sees, take } from "./reader.js";
import type { Reader, Simple } from "./reader.js";

const POWERSHELL_BLANKS = /(?: +|`\r?\n|<#[^]*?(?:#>|$)|#[^\n\r]*)*/y;

/** A keyword, whatever is assigned to, a hash table's `name =`, or `$name in`. */
const POWERSHELL_PRELUDE =
  /(?:if|elseif|else|foreach(?=\s*\()|for|while|until|do|switch|try|catch|finally|param|return|(?:function|filter) +[\w-]+)(?![\w.-])|(?:[$[][\w$:.,'"[\] ]{0,200}?|\w+ *)[-+*/%?]*=|\$\w+ +in /iy;

export function readPowerShell(reader: Reader): void {
  // It takes typographic quotes, dashes and spaces for plain ones.
  const text = reader.text
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201e]/g, '"')
    .replace(/[\u2013-\u2015]/g, "-")
    .replace(/[^\S\n\r]/g, " ");
  readStatements({ ...reader, text }, /$/y);
}

function readStatements(reader: Reader, closer: RegExp): void {
  do {
    const pipeline: Simple[] = [];
    do readElement(reader, newCommand(reader.subshell, pipeline));
    while (take(reader, /\|(?!\|)\s*/y));
  } while (take(reader, /[;\n\r]|&&?|\|\|/y));
  expect(reader, sees(reader, closer));
  reader.at++;
}

function readElement(reader: Reader, command: Simple): void {
  const followsBlock = readPrelude(reader);
  const start = reader.at;
  // A value on its own runs nothing.
  const isValue =
    sees(reader, /[$'"@[!,-]|\d+(?![\w\\/])|[&.] *\{/y) || (followsBlock && sees(reader, /\./y));
  take(reader, /&(?!&)|\.(?=[ '"$({])(?<![)}]\.)/y);
  for (take(reader, POWERSHELL_BLANKS); ; take(reader, POWERSHELL_BLANKS)) {
    const operator = take(reader, /[\d*]?>>?&? */y).replace(/[\d* ]/g, "");
    const target = readArgument(reader, isValue);
    if (target === undefined) break;
    if (!operator && !isValue) command.words.push(target);
    if (operator && !/^\$null$/i.test(target)) command.redirects.push({ operator, target });
  }
  command.text = reader.text.slice(start, reader.at).trim();
  if (command.text || command.previous) addCommand(reader, command);
}

/** Skips keywords, assignments and blocks up to a command. Says whether the last was a block. */
function readPrelude(reader: Reader): boolean {
  for (let followsBlock = false; ;) {
    take(reader, POWERSHELL_BLANKS);
    const text = take(reader, POWERSHELL_PRELUDE);
    const variable = /\$env:(\w+)/i.exec(text)?.[1];
    if (variable) {
      const assignments = [`${variable.toUpperCase()}=`];
      addCommand(reader, { ...newCommand(reader.subshell, []), assignments, text });
    }
    if (!text && !readBrackets(reader)) return followsBlock;
    followsBlock = !text;
  }
}

function readBrackets(reader: Reader): string {
  const start = reader.at;
  const opener = take(reader, /[({]/y);
  if (opener) {
    nested(reader, () => {
      readStatements(reader, opener === "(" ? /\)/y : /\}/y);
    });
  }
  return reader.text.slice(start, reader.at);
}

function readArgument(reader: Reader, isValue: boolean): string | undefined {
  const start = reader.at;
  let word = "";
  for (let from = -1; from < reader.at;) {
    from = reader.at;
    // What a method or an unusual assignment does is not known.
    expect(reader, !(isValue && sees(reader, /=|(?=[({])(?<=[\w'")}])(?<!-\w+)/y)));
    const literal = take(reader, /@'\s*\n[^]*?(?:\n'@|$)|'[^']*(?:''[^']*)*'/y);
    expect(reader, literal[0] !== "@" || literal.endsWith("\n'@"));
    const opener = !literal && take(reader, /@"(?=\s*\n)|"/y);
    word += literal.replace(/^@?'|'@?$|'(')/g, "$1");
    if (opener) {
      while (!take(reader, opener === '"' ? /"(?!")/y : /\n"@/y)) {
        expect(reader, hasMore(reader));
        if (!hasMore(reader)) break;
        const piece = take(reader, /""|`[^]|\$(?=\()|[^`$"\n]+|[^]/y);
        word += piece.replace(/^[`"](?=[^])/, "");
        if (piece === "$" && sees(reader, /\(/y)) word += readBrackets(reader);
      }
    } else if (!literal) {
      const piece = take(reader, /`[^\r\n]|\$\{[^}]*\}?|[^\s;|&>(){}'"`$=]+|[$=]/y);
      word += piece.replace(/^`/, "") || readBrackets(reader);
    }
  }
  if (/^(?!')[^]*(?:\$[^]|[({])/.test(reader.text.slice(start, reader.at)))
    reader.script.unknown.add(word);
  return reader.at > start ? word : undefined;
}

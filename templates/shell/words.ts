import { readList, readSubshell, skipLines } from "./grammar.js";
import { expect, nested, peek, plainWord, readWhole, take } from "./reader.js";
import type { Reader, Word } from "./reader.js";

const IS_SPECIAL = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) =>
  Number(" \t\n;&|<>()'\"`\\$*?[{\0".includes(String.fromCharCode(code))),
);

/** Words are short, so a loop is quicker than a regex. */
function takePlain(reader: Reader): string {
  const { text, at: start } = reader;
  let at = start;
  while (at < text.length && (text.charCodeAt(at) > 127 || !IS_SPECIAL[text.charCodeAt(at)])) at++;
  reader.at = at;
  return text.slice(start, at);
}

/** Reads one bash word, and the commands in its substitutions. At an operator it reads nothing. */
export function readWord(reader: Reader): Word | undefined {
  const start = reader.at;
  const word = plainWord(takePlain(reader));
  for (let char = peek(reader); char !== " " && char !== ""; char = peek(reader)) {
    const from = reader.at;
    if (char === "'") word.text += readSingleQuoted(reader);
    else if (char === '"' || (char === "$" && peek(reader, 1) === '"')) {
      reader.at += char === "$" ? 2 : 1;
      readExpanding(reader, word, '"');
    } else if (char === "$" && peek(reader, 1) === "'") word.text += readAnsiQuoted(reader);
    else if (char === "$" || char === "`") readExpansion(reader, word, false);
    else if (char === "\\") {
      const escaped = take(reader, /\\[^]?/y);
      if (escaped !== "\\\n") word.text += escaped.slice(-1);
    } else if ("*?[{".includes(char)) {
      word.globs = true;
      word.text += reader.text.charAt(reader.at++);
    } else if ("<>".includes(char) && peek(reader, 1) === "(") {
      reader.at += 2;
      readSubstitution(reader);
      addExpansion(reader, word, from);
    } else if (char === "(" && from > start && peek(reader, -1) === "=") {
      reader.at++;
      nested(reader, readArray);
      addExpansion(reader, word, from);
    } else break;
    word.text += takePlain(reader);
  }
  return reader.at > start ? word : undefined;
}

function readArray(reader: Reader): void {
  do skipLines(reader);
  while (readWord(reader));
  expect(take(reader, /\)/y));
}

function readSingleQuoted(reader: Reader): string {
  const quoted = take(reader, /'[^']*'/y);
  expect(quoted);
  return quoted.slice(1, -1);
}

function readAnsiQuoted(reader: Reader): string {
  const quoted = take(reader, /\$'[^'\\]*(?:\\[^][^'\\]*)*'/y);
  expect(quoted);
  const escapes =
    /\\(?:([0-7]{1,3})|(x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8})|c(.)|(.))/g;
  const decoded = quoted
    .slice(2, -1)
    .replace(escapes, (whole, octal?: string, hex?: string, control?: string, other?: string) => {
      if (other) return "\x07\b\x1b\x1b\f\n\r\t\v\\'\"?"["abeEfnrtv\\'\"?".indexOf(other)] ?? whole;
      if (hex) return String.fromCodePoint(parseInt(hex.slice(1), 16));
      return String.fromCharCode(
        control ? control.charCodeAt(0) & 31 : parseInt(octal ?? "", 8) & 255,
      );
    });
  return decoded.split("\0", 1).join();
}

/** Reads text in which only expansions and `\` are special, up to `closer` or, with none, the end. */
export function readExpanding(reader: Reader, word: Word, closer: string): void {
  for (;;) {
    word.text += take(reader, /[^"`\\$]+/y);
    const char = peek(reader);
    if (char === closer) break;
    expect(char);
    if (char === "$" || char === "`") readExpansion(reader, word, closer !== "");
    else {
      const escaped = take(reader, closer ? /\\[\n"$`\\]/y : /\\[\n$`\\]/y);
      if (escaped !== "\\\n") word.text += escaped.slice(1) || reader.text.charAt(reader.at++);
    }
  }
  reader.at += closer.length;
}

function readExpansion(reader: Reader, word: Word, isQuoted: boolean): void {
  const from = reader.at;
  if (!take(reader, /\$(?:\\\n)*/y)) {
    const quoted = take(reader, /`[^`\\]*(?:\\[^][^`\\]*)*`/y);
    expect(quoted);
    const text = quoted.slice(1, -1).replace(isQuoted ? /\\([$`\\"])/g : /\\([$`\\])/g, "$1");
    readApart(reader, text, readList);
  } else if (take(reader, /\{/y)) {
    nested(reader, () => {
      readParameter(reader, isQuoted);
    });
  } else if (peek(reader) === "(") {
    if (!readArithmetic(reader) && ++reader.at) readSubstitution(reader);
  } else if (!take(reader, /\w+|[@*#?$![-]/y)) {
    word.text += "$";
    return;
  }
  addExpansion(reader, word, from);
}

function addExpansion(reader: Reader, word: Word, from: number): void {
  word.text += reader.text.slice(from, reader.at);
  word.expands = true;
}

/** The line breaks in a substitution do not start the here-documents of the command around it. */
function readSubstitution(reader: Reader): void {
  const { pending } = reader;
  reader.pending = [];
  nested(reader, readSubshell);
  expect(reader.pending.length === 0);
  reader.pending = pending;
}

/** The rest of a `${…}`. */
function readParameter(reader: Reader, isQuoted: boolean): void {
  // `${ cmd; }` runs a command in bash 5.3.
  expect(!take(reader, /[\s|]/y));
  const unused = plainWord("");
  while (take(reader, /[^}'"`$\\<>]+|\\[^]|[<>](?!\()/y) || peek(reader) !== "}") {
    const char = peek(reader);
    expect(char !== "" && (char !== "\\" || peek(reader, 1)));
    if (char === "'") {
      // Within double quotes these hide a `}`, yet what is between them still expands.
      const text = readSingleQuoted(reader);
      if (isQuoted) expandApart(reader, text);
    } else if (char === '"' && ++reader.at) readExpanding(reader, unused, '"');
    else if (char === "$" && peek(reader, 1) === "'") readAnsiQuoted(reader);
    else if (char === "$" || char === "`") readExpansion(reader, unused, isQuoted);
    else if (take(reader, /[<>]\(/y) && !isQuoted) readSubstitution(reader);
  }
  reader.at++;
}

/** Reads `((…))`, unless it turns out to be a subshell in a subshell. */
export function readArithmetic(reader: Reader): boolean {
  if (peek(reader) !== "(" || peek(reader, 1) !== "(") return false;
  const { text, at } = reader;
  let end = at + 2;
  for (let open = 1; open > 0; end++) {
    expect(end < text.length);
    open += text[end] === "(" ? 1 : text[end] === ")" ? -1 : 0;
  }
  if (text[end] !== ")") return false;
  const inside = text.slice(at + 2, end - 1);
  // A quoted or escaped parenthesis could have ended it elsewhere.
  expect(!/['\\]/.test(inside.replace(/\$\([^()]*\)/g, "")));
  expandApart(reader, inside);
  reader.at = end + 1;
  return true;
}

/** Reads a text that was cut out of the script, such as a here-document, for its expansions. */
export function expandApart(reader: Reader, text: string): Word {
  const word = plainWord("");
  readApart(reader, text, (inner) => {
    readExpanding(inner, word, "");
  });
  return word;
}

function readApart(reader: Reader, text: string, read: (reader: Reader) => void): void {
  nested(
    {
      ...reader,
      text,
      at: 0,
      pending: [],
      subshell: { parent: reader.subshell, where: undefined },
    },
    (inner) => {
      readWhole(inner, read);
    },
  );
}

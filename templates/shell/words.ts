import { readList, readParentheses, skipLines } from "./grammar.js";
import { expect, hasMore, nested, sees, take, type Reader } from "./reader.js";

/** What starts an escape, a quotation, an expansion, an array or a wildcard. */
const OPENER = /\\[^]?|\$(?:\\\n)*[\w({'"@*#?$![-]?|[<>]\(|(?<==)\(|['"`*?[{]/y;

/** Most words are letters, digits and `,-./:_`, which is quicker to see without a regex. */
export function takePlainWord(reader: Reader): string {
  const { text, at } = reader;
  let end = at;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code === 32) break;
    const letter = code | 32;
    if (code > 64 ? (letter < 97 || letter > 122) && code !== 95 : code < 44 || code > 58)
      return "";
  }
  return text.slice(at, (reader.at = end));
}

/** Reads one bash word, and the commands in its substitutions. At an operator it reads nothing. */
export function readWord(reader: Reader): string | undefined {
  const start = reader.at;
  const word = readText(reader, /[^ \t\n;&|<>()'"`$\\*?[{\0]+/y, false);
  return reader.at > start ? word : undefined;
}

/** Reads a text that was cut out of the script, such as a here-document, for its expansions. */
export function expandApart(reader: Reader, text: string): string {
  return readText({ ...reader, text, at: 0 }, /(?:[^`$\\]+|\\(?![\n`$\\])|\$(?=['"]))*/y, false);
}

/** `plain` matches what stands for itself here. */
function readText(reader: Reader, plain: RegExp, isQuoted: boolean, closer?: RegExp): string {
  const { unknown } = reader.script;
  let text = take(reader, plain);
  let expands = false;
  while (!(closer && sees(reader, closer)) && sees(reader, OPENER)) {
    const piece = readPiece(reader, isQuoted);
    expands ||= unknown.has(piece);
    text += piece + take(reader, plain);
  }
  if (closer) expect(reader, take(reader, closer));
  if (expands) unknown.add(text);
  return text;
}

function readPiece(reader: Reader, isQuoted: boolean): string {
  const { at: start, pending } = reader;
  const opener = take(reader, OPENER);
  const last = opener.slice(-1);
  if (opener === "$" || opener[0] === "\\") return last === "\n" ? "" : last;
  if (last === '"') {
    return readText(reader, /(?:[^"`$\\]+|\\(?![\n"`$\\])|\$(?=['"]))*/y, true, /"/y);
  }
  if (last === "'") {
    const text = readQuoted(reader, opener === last ? /[^']*/y : /(?:[^'\\]+|\\[^]?)*/y);
    // In a `${…}` within double quotes these hide a `}`, yet what is between them still expands.
    if (isQuoted) expandApart(reader, text);
    return opener === last ? text : withoutEscapes(text);
  }
  // Line breaks in here do not start the here-documents of the command around it.
  reader.pending = [];
  nested(reader, () => {
    readExpansion(reader, opener.charAt(0) + last, isQuoted);
  });
  expect(reader, !reader.pending.length);
  reader.pending = pending;
  const written = reader.text.slice(start, reader.at);
  reader.script.unknown.add(written);
  return written;
}

/** `ends` are the first and the last character of the opener. */
function readExpansion(reader: Reader, ends: string, isQuoted: boolean): void {
  if (ends === "``") {
    const quoted = readQuoted(reader, /(?:[^`\\]+|\\[^]?)*/y);
    const text = quoted.replace(isQuoted ? /\\(["`$\\])/g : /\\([`$\\])/g, "$1");
    readList({ ...reader, text, at: 0, subshell: { parent: reader.subshell } }, "");
  } else if (ends === "${") {
    // `${ cmd; }` runs a command in bash 5.3.
    expect(reader, !sees(reader, /[\s|]/y));
    readText(reader, /(?:[^}'"`$\\<>]+|[<>](?!\())*/y, isQuoted, /\}/y);
  } else if (ends === "((") {
    do skipLines(reader);
    while (readWord(reader) !== undefined);
    expect(reader, take(reader, /\)/y));
  } else if (ends === "$(" || (ends[1] === "(" && !isQuoted)) {
    readParentheses(reader, ends === "$(");
  }
}

/** Reads up to a closing quote, and past it. */
function readQuoted(reader: Reader, inside: RegExp): string {
  const text = take(reader, inside);
  expect(reader, hasMore(reader));
  reader.at++;
  return text;
}

/** The text of a `$'…'`, which ends at a NUL. */
function withoutEscapes(text: string): string {
  const escapes = /\\([0-7]{1,3}|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}|c?.)/g;
  const decoded = text.replace(escapes, (whole, code: string) =>
    /[0-7]|../.test(code)
      ? String.fromCodePoint(
          code < "8"
            ? parseInt(code, 8) & 255
            : code[0] === "c"
              ? code.charCodeAt(1) & 31
              : Math.min(parseInt(code.slice(1), 16), 0x10ffff),
        )
      : ("\x07\b\x1b\x1b\f\n\r\t\v\\'\"?"["abeEfnrtv\\'\"?".indexOf(code)] ?? whole),
  );
  return decoded.replace(/\0[^]*/, "");
}

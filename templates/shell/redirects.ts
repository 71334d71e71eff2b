import { append } from "../values.js";
import { skipSpaces } from "./grammar.js";
import { expect, plainWord, take, type Reader, type Simple } from "./reader.js";
import { expandApart, readWord } from "./words.js";

const REDIRECT = /(?:\d+|\{\w+\})?(?:<<[<-]?|<[>&]|>[>&|]|[<>](?!\())|&>>?/y;

export function readRedirect(reader: Reader, command: Simple): boolean {
  const written = take(reader, REDIRECT);
  if (written === "") return false;
  const operator = written.slice(written.search(/[<>&]/));
  skipSpaces(reader);
  const start = reader.at;
  const target = readWord(reader);
  expect(target);
  const redirect = { operator, target, body: operator === "<<<" ? target : undefined };
  command.redirects = append(command.redirects, redirect);
  if (operator === "<<" || operator === "<<-") {
    const isQuoted = /['"]|\\[^\n]/.test(reader.text.slice(start, reader.at));
    reader.pending.push({ command, redirect, isQuoted });
  }
  return true;
}

/** Reads the bodies that start here, just after a line break. */
export function readHereDocuments(reader: Reader): void {
  for (const { command, redirect, isQuoted } of reader.pending.splice(0)) {
    const start = reader.at;
    let body = "";
    while (reader.at < reader.text.length) {
      let line = isQuoted
        ? take(reader, /[^\n]*/y)
        : take(reader, /[^\\\n]*(?:\\[^]?[^\\\n]*)*/y).replace(/\\\n|(\\[^])/g, "$1");
      reader.at++;
      if (redirect.operator === "<<-") line = line.replace(/^\t+/, "");
      if (line === redirect.target.text) break;
      body += `${line}\n`;
    }
    command.text += `\n${reader.text.slice(start, reader.at - 1)}`;
    redirect.body = isQuoted ? plainWord(body) : expandApart(reader, body);
  }
}

import { skipSpaces } from "./grammar.js";
import { expect, hasMore, take, type Reader, type Redirect, type Simple } from "./reader.js";
import { expandApart, readWord } from "./words.js";

export function readRedirect(reader: Reader, command: Simple): boolean {
  const written = take(reader, /(?:\d+|\{\w+\})?(?:<<[<-]?|<[>&]|>[>&|]|[<>](?!\())|&>>?/y);
  if (!written) return false;
  const operator = written.replace(/^[\w{}]+/, "");
  skipSpaces(reader);
  const start = reader.at;
  const target = readWord(reader) ?? "";
  const redirect: Redirect = { operator, target };
  expect(reader, reader.at > start);
  command.redirects.push(redirect);
  if (operator === "<<<") redirect.body = target;
  else if (operator.startsWith("<<")) {
    const isQuoted = /['"]|\\[^\n]/.test(reader.text.slice(start, reader.at));
    reader.pending.push(() => {
      readHereDocument(reader, command, redirect, isQuoted);
    });
  }
  return true;
}

function readHereDocument(
  reader: Reader,
  command: Simple,
  redirect: Redirect,
  isQuoted: boolean,
): void {
  const start = reader.at;
  let body = "";
  while (hasMore(reader)) {
    let line = take(reader, isQuoted ? /[^\n]*/y : /(?:[^\n\\]+|\\[^]?)*/y);
    line = line.replaceAll("\\\n", "");
    reader.at++;
    if (redirect.operator === "<<-") line = line.replace(/^\t+/, "");
    if (line === redirect.target) break;
    body += `${line}\n`;
  }
  command.text += `\n${reader.text.slice(start, reader.at - 1)}`;
  redirect.body = isQuoted ? body : expandApart(reader, body);
}

/** A compound command's last input goes to the commands in it, and its last output is their token. */
export function passRedirects(compound: Simple, commands: Simple[]): void {
  let input: Redirect | undefined;
  let output: Redirect | undefined;
  for (const redirect of compound.redirects) {
    if (redirect.operator.includes(">")) output = { ...redirect, operator: "" };
    else input = redirect;
  }
  for (const { redirects } of commands) {
    if (input) redirects.unshift(input);
    if (output) redirects.unshift(output);
  }
  compound.redirects = compound.redirects.filter((redirect) => redirect !== input);
}

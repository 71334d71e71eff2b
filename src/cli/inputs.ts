import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import { counted } from "../diagnostics/wording.js";
import { LIMITS } from "../policy/limits.js";
import { Failure, failureOf } from "./failure.js";
import { labelOf, notUtf8, open } from "./read.js";

export interface Input {
  value: unknown;
  /** `file:line`. */
  place: string;
}

/** The values of a JSON Lines file, one at a time, or the one value of a JSON file. */
export async function* readInputs(path: string): AsyncGenerator<Input> {
  const label = labelOf(path);
  let isJsonLines = false;
  let document: { text: string; start: number } | undefined;
  for await (const [text, line] of linesOf(path)) {
    if (document) {
      document.text += `\n${text}`;
      if (document.text.length > LIMITS.inputLength) throw tooLong(label, document.start);
    } else if (text.trim() !== "") {
      // A first line that is no value of its own starts a document.
      isJsonLines ||= firstFault(text) === undefined;
      if (isJsonLines) yield parseInput(text, label, line);
      else document = { text, start: line };
    }
  }
  if (document) yield parseInput(document.text, label, document.start);
}

export function parseInput(text: string, label: string, line: number): Input {
  try {
    return { value: JSON.parse(text), place: `${label}:${line}` };
  } catch {
    const { cause = "a value is expected", offset = 0 } = firstFault(text) ?? {};
    const before = text.slice(0, offset).split("\n");
    const column = (before.at(-1)?.length ?? 0) + 1;
    throw new Failure(`${label}:${line + before.length - 1}:${column}: not valid JSON: ${cause}`);
  }
}

/** `JSON.parse` does not always say where it stopped, or why. */
function firstFault(text: string): { cause: string; offset: number } | undefined {
  const errors: ParseError[] = [];
  try {
    JSON.parse(text);
    return undefined;
  } catch {
    parse(text.slice(0, 1_000_000), errors, { disallowComments: true });
  }
  const [{ error, offset } = { error: undefined, offset: 0 }] = errors;
  if (text.includes("\0")) return { cause: "it looks like UTF-16; save it as UTF-8", offset: 0 };
  if (/[\]}]/.test(text.charAt(offset)) && text.slice(0, offset).trimEnd().endsWith(",")) {
    return { cause: "remove the trailing comma", offset: text.lastIndexOf(",", offset) };
  }
  const code = error === undefined ? "InvalidValue" : printParseErrorCode(error);
  if (code === "EndOfFileExpected") return { cause: "put each value on a line of its own", offset };
  return { cause: code.replace(/\B[A-Z]/g, " $&").toLowerCase(), offset };
}

async function* linesOf(path: string): AsyncGenerator<[text: string, line: number]> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let line = 0;
  const decoded = (bytes: string): [string, number] => {
    line++;
    try {
      return [decoder.decode(Buffer.from(bytes, "latin1")), line];
    } catch {
      throw notUtf8(labelOf(path), line);
    }
  };

  let unfinished = "";
  let endedInCr = false;
  try {
    // Lines are cut as bytes and decoded one by one, so that a bad byte has a line number.
    for await (const chunk of open(path).setEncoding("latin1") as AsyncIterable<string>) {
      const [first = "", ...others] = chunk
        .slice(+(endedInCr && chunk[0] === "\n"))
        .split(/\r\n?|\n/);
      endedInCr = chunk.endsWith("\r");
      unfinished += first;
      if (unfinished.length > LIMITS.inputLength) throw tooLong(labelOf(path), line + 1);
      for (const next of others) {
        yield decoded(unfinished);
        unfinished = next;
      }
    }
  } catch (error) {
    throw failureOf(`read ${path}`, error);
  }
  yield decoded(unfinished);
}

function tooLong(label: string, line: number): Failure {
  const most = counted(LIMITS.inputLength, "byte");
  return new Failure(`${label}:${line}: the input has more than ${most}`);
}

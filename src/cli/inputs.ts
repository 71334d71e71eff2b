import { isUtf8 } from "node:buffer";
import { PolicyError } from "../diagnostics/policy-error.js";
import { counted } from "../diagnostics/wording.js";
import { jsonFault } from "../load/json-faults.js";
import { InputTable, rulebooksFor } from "../load/tables/input-table.js";
import { LIMITS } from "../policy/limits.js";
import type { Policy } from "../policy/policy.js";
import type { Source } from "../policy/source.js";
import { Failure, failureOf, UnreadableTable } from "./failure.js";
import { labelOf, notUtf8, open } from "./read.js";

export interface Input {
  value: unknown;
  /** `file:line`. */
  place: string;
}

/** Gives what is to be read in place of a line. Both are bytes, one to a character. */
export type LineMender = (bytes: string, place: string) => string;

/** The values of a JSON Lines file, one at a time, or the one value of a JSON file. */
export async function* readInputs(
  path: string,
  mend: LineMender = (bytes) => bytes,
): AsyncGenerator<Input> {
  const label = labelOf(path);
  let isJsonLines = false;
  let line = 0;
  let document: { bytes: string; start: number } | undefined;
  for await (const batch of lineBatchesOf(path, () => line + 1)) {
    let taken = 0;
    for (const saved of batch) {
      if (document) break;
      taken++;
      const bytes = mend(saved, `${label}:${++line}`);
      const text = decoded(bytes, label, line);
      if (text.trim() === "") continue;
      // A first line that is no value of its own starts a document.
      isJsonLines ||= jsonFault(text) === undefined;
      if (isJsonLines) yield parseInput(text, label, line);
      else document = { bytes, start: line };
    }
    if (!document || taken === batch.length) continue;
    // Joined by the batch, since a text built from millions of short lines takes many times its size.
    document.bytes += `\n${batch.slice(taken).join("\n")}`;
    line += batch.length - taken;
    if (document.bytes.length > LIMITS.inputLength) throw tooLong(label, document.start);
  }
  if (document)
    yield parseInput(decoded(document.bytes, label, document.start), label, document.start);
}

/** @throws UnreadableTable */
export function inputsInTable(source: Source, versions: Policy[]): Input[] {
  try {
    const table = new InputTable(source, rulebooksFor(source, versions));
    table.check();
    return table.csv.rows.map(({ line }, row) => ({
      value: table.inputs[row],
      place: `${source.path}:${line}`,
    }));
  } catch (error) {
    throw error instanceof PolicyError ? new UnreadableTable(error.diagnostics, [source]) : error;
  }
}

export function parseInput(text: string, label: string, line: number): Input {
  try {
    return { value: JSON.parse(text), place: `${label}:${line}` };
  } catch {
    const { cause = "a value is expected", offset = 0 } = jsonFault(text) ?? {};
    const before = text.slice(0, offset).split("\n");
    const column = (before.at(-1)?.length ?? 0) + 1;
    throw new Failure(`${label}:${line + before.length - 1}:${column}: not valid JSON: ${cause}`);
  }
}

/** Lines are cut as bytes, one to a character, so that a bad byte has a line number. */
async function* lineBatchesOf(path: string, nextLine: () => number): AsyncGenerator<string[]> {
  let unfinished = "";
  let endedInCr = false;
  try {
    for await (const chunk of open(path).setEncoding("latin1") as AsyncIterable<string>) {
      const [first = "", ...others] = chunk
        .slice(+(endedInCr && chunk[0] === "\n"))
        .split(/\r\n?|\n/);
      endedInCr = chunk.endsWith("\r");
      unfinished += first;
      if (unfinished.length > LIMITS.inputLength) throw tooLong(labelOf(path), nextLine());
      const batch = [unfinished, ...others];
      unfinished = batch.pop() ?? "";
      yield batch;
    }
  } catch (error) {
    throw failureOf(`read ${path}`, error);
  }
  yield [unfinished];
}

function decoded(bytes: string, label: string, firstLine: number): string {
  const buffer = Buffer.from(bytes, "latin1");
  if (isUtf8(buffer)) return buffer.toString().replace(/^\uFEFF/, "");
  const bad = bytes.split("\n").findIndex((line) => !isUtf8(Buffer.from(line, "latin1")));
  throw notUtf8(label, firstLine + bad);
}

function tooLong(label: string, line: number): Failure {
  const most = counted(LIMITS.inputLength, "byte");
  return new Failure(`${label}:${line}: the input has more than ${most}`);
}

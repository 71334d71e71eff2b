import { isUtf8 } from "node:buffer";
import { createReadStream, existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { counted } from "../diagnostics/wording.js";
import { withTables } from "../load/tables/table-files.js";
import { LIMITS } from "../policy/limits.js";
import { firstUndecodedLine, type Source } from "../policy/source.js";
import { Failure, failureOf } from "./failure.js";

/** `-` is standard input. */
export function open(path: string): Readable {
  return path === "-" ? process.stdin : createReadStream(path);
}

export function labelOf(path: string): string {
  return path === "-" ? "stdin" : path;
}

export function notUtf8(path: string, line: number): Failure {
  return new Failure(`${path}:${line}: the text is not UTF-8; save the file as UTF-8`);
}

export async function readSource(path: string): Promise<Source> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of open(path) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > LIMITS.sourceLength) break;
    }
  } catch (error) {
    throw failureOf(`read ${path}`, error);
  }
  return decodeSource(labelOf(path), Buffer.concat(chunks));
}

/** A missing file reads as an empty one. */
export async function readIfThere(path: string): Promise<Source> {
  return existsSync(path) ? readSource(path) : { path, text: "" };
}

export function decodeSource(path: string, bytes: Buffer): Source {
  if (bytes.length > LIMITS.sourceLength) {
    throw new Failure(`${path}: the file has more than ${counted(LIMITS.sourceLength, "byte")}`);
  }
  const text = bytes.toString("utf8");
  if (isUtf8(bytes)) return { path, text };
  throw notUtf8(path, firstUndecodedLine(text));
}

export function readSources(paths: string[]): Promise<Source[]> {
  return Promise.all(paths.map(readSource));
}

/** Rule files, or a rulebook and the tables that it names. */
export async function readPolicy(paths: string[]): Promise<Source[]> {
  return withTables(await readSources(paths), readTable);
}

export async function readTable(path: string): Promise<Source | undefined> {
  return existsSync(path) ? readSource(path) : undefined;
}

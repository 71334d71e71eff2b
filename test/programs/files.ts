import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

const FOLDER = new URL("../../programs/", import.meta.url);

/** Each file of the built-in table, as text and as data. */
export const PROGRAM_FILES = readdirSync(FOLDER).map((path) => {
  const text = readFileSync(new URL(path, FOLDER), "utf8");
  return { path, text, data: parse(text, { merge: true, maxAliasCount: -1 }) };
});

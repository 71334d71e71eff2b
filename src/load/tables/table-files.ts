// Which files a rulebook's tables are. The library reads none: its callers hand them over as further sources.
import { isObject, ownValue } from "../../../templates/values.js";
import { EXTENDED_FORMAT } from "../../policy/extended.js";
import type { Source } from "../../policy/source.js";
import { Document } from "../document.js";

export function isTablePath(path: string): boolean {
  return /\.[ct]sv$/i.test(path);
}

/** The paths of the tables that a source names, each from the folder that its own path starts in. */
export function tablePathsOf(source: Source): string[] {
  if (!source.text.includes(EXTENDED_FORMAT) || isTablePath(source.path)) return [];
  const { value } = new Document(source);
  if (ownValue(value, "schema_version") !== EXTENDED_FORMAT) return [];
  const facts = ownValue(value, "facts");
  const files = [...Object.values(isObject(facts) ? facts : {}), ownValue(value, "rules")]
    .map((one) => ownValue(one, "table"))
    .filter((file) => typeof file === "string" && isTablePath(file) && !isAbsolute(file));
  return [...new Set(files.map((file) => pathOfTable(source, String(file))))];
}

/** Gives nothing for a file that is not there. The loader then says where the rulebook names it. */
export type TableFetcher = (path: string) => Source | undefined | Promise<Source | undefined>;

/** A policy's sources, and after them each table that its rulebook names and they lack. */
export async function withTables(sources: Source[], fetch: TableFetcher): Promise<Source[]> {
  const [rulebook, other] = sources.filter(({ path }) => !isTablePath(path));
  const paths = rulebook && !other ? tablePathsOf(rulebook) : [];
  const lacking = paths.filter((path) => !sourceAt(path, sources));
  const tables = await Promise.all(lacking.map(async (path) => fetch(path)));
  return [...sources, ...tables.filter((table) => table !== undefined)];
}

export function isAbsolute(file: string): boolean {
  return /^(?:[/\\]|[a-z]:)/i.test(file);
}

export function pathOfTable({ path, file: real = path }: Source, file: string): string {
  return normalPath(`${real}/../${file}`);
}

export function sourceAt(pathOfTable: string, sources: Source[]): Source | undefined {
  return sources.find(({ path, file = path }) => normalPath(file) === pathOfTable);
}

function normalPath(path: string): string {
  const names: string[] = [];
  for (const name of path.split(/[/\\]/)) {
    if (name === ".." && names.length > 0 && !["", ".."].includes(names.at(-1) ?? "")) names.pop();
    else if (name !== "." && (name !== "" || names.join("") === "")) names.push(name);
  }
  return names.join("/");
}

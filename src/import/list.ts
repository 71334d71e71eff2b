import { PolicyError } from "../diagnostics/policy-error.js";
import type { Action } from "../policy/rule-file.js";
import { cleanText, fileNameOf, type Source } from "../policy/source.js";
import { tryTranslating, Untranslatable } from "./imported.js";
import type { Imported, ImportedRule, Remark } from "./imported.js";
import { entriesOfLine, patternOfEntry, readListEntry, type ListEntry } from "./list-lines.js";

export interface ListOptions {
  action: Action;
  /** Default: only for the plain domains of a list that denies or asks. */
  subdomains?: boolean | undefined;
}

interface PlacedEntry extends ListEntry {
  line: number;
  text: string;
}

const NOUNS = { domains: "domain", ips: "address" };

/**
 * Reads a list of domains, hosts-file lines, `||domain^` filters and addresses, in any mixture.
 * @throws PolicyError if an allow list can be read in two ways.
 */
export function importList(source: Source, { action, subdomains }: ListOptions): Imported {
  const { entries, remarks } = readList(source.text);
  if (action === "allow") checkOneSided(entries, source);
  const coversSubdomains = (form: ListEntry["form"]) =>
    subdomains ?? (form === "plain" && action !== "allow");

  const lists = { domains: [] as string[], ips: [] as string[] };
  for (const entry of entries) {
    if (entry.form === "exception" && action !== "allow") {
      const cause = "an exception would have to allow its host, which the list does not say";
      remarks.push({ kind: "left out", line: entry.line, entry: entry.text, cause });
    } else lists[entry.field].push(patternOfEntry(entry, coversSubdomains(entry.form)));
  }
  // A rule's fields must all hold, so each has a rule of its own.
  const rules = (["domains", "ips"] as const)
    .filter((field) => lists[field].length > 0)
    .map((field): ImportedRule => ({
      action,
      reason: `The ${NOUNS[field]} is listed in ${fileNameOf(source.path)}`,
      tools: [],
      patterns: { keys: ["network", field], list: lists[field] },
    }));
  const summary = (["plain", "hosts"] as const)
    .filter((form) => entries.some((entry) => entry.form === form))
    .map((form) => reachOf(form, coversSubdomains(form)));
  return { summary, rules, remarks: remarks.sort((a, b) => a.line - b.line) };
}

function readList(text: string): { entries: PlacedEntry[]; remarks: Remark[] } {
  const entries: PlacedEntry[] = [];
  const remarks: Remark[] = [];
  for (const [index, written] of cleanText(text).split("\n").entries()) {
    const line = index + 1;
    for (const entry of entriesOfLine(written)) {
      const read = tryTranslating(() => readListEntry(entry));
      if (read instanceof Untranslatable) {
        remarks.push({ kind: "left out", line, entry, cause: read.message });
      } else entries.push({ ...read, line, text: entry });
    }
  }
  return { entries, remarks };
}

/** Allow lists are published both as filters and as exceptions. With both, one side is not meant. */
function checkOneSided(entries: PlacedEntry[], source: Source): void {
  const exception = entries.find(({ form }) => form === "exception");
  const block = entries.find(({ form }) => form === "filter" || form === "hosts");
  if (!exception || !block) return;
  const place = (line: number) => ({ path: source.path, line, column: 1 });
  const diagnostic = {
    severity: "error" as const,
    code: "invalid-value",
    message: "the list has both blocks and exceptions, so it is not clear which to allow",
    ...place(exception.line),
    related: [{ ...place(block.line), message: "the first block" }],
    hint: "import a file with only the lines to allow",
  };
  throw new PolicyError([diagnostic], [source]);
}

function reachOf(form: "plain" | "hosts", coversSubdomains: boolean): string {
  const names = form === "plain" ? "Plain domains" : "Names from hosts-file lines";
  return coversSubdomains
    ? `${names} cover their subdomains; --no-subdomains would change that.`
    : `${names} cover no subdomains, which is what their \`\\\` says; --subdomains would change that.`;
}

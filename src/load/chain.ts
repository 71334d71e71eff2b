// The rules of one file of a chain, with each pack that it uses put in its place.
import { PACKS } from "#packs";
import { PROGRAMS } from "#programs";
import { ownValue } from "../../templates/values.js";
import type { Problem, ValuePath } from "../diagnostics/problem.js";
import { quoted } from "../diagnostics/wording.js";
import type { Rule } from "../policy/rule-file.js";
import { Document } from "./document.js";
import { needsHardened, readRuleFile, type RuleReading } from "./rule-file.js";
import { didYouMean } from "./suggest.js";

export interface Origin {
  /** A YAML file, or a table of rules. */
  document: Pick<Document, "path" | "placeOf" | "diagnose">;
  at: ValuePath;
}

export interface PlacedRule {
  rule: Rule;
  origin: Origin;
}

export interface Link {
  /** For each entry of the file's list: its one rule, or its pack's. */
  entries: PlacedRule[][];
  problems: Problem[];
}

/** Packs are part of the package, so one reading serves every policy. */
const readPacks = new Map<string, PlacedRule[]>();

export function readLink(document: Document, reading: RuleReading): Link {
  const { entries, problems } = readRuleFile(document, reading);
  const placed = entries.map((entry, index) => {
    const at = ["rules", index];
    if (!("use" in entry)) return [{ rule: entry, origin: { document, at } }];
    if (typeof entry.use !== "string") return [];
    if (!reading.hardened) problems.push(needsHardened("use", [...at, "use"]));
    if (isPack(entry.use)) return rulesOfPack(entry.use);
    problems.push({ ...unknownPack(entry.use), at: [...at, "use"] });
    return [];
  });
  return { entries: placed, problems };
}

export function isPack(name: string): boolean {
  return ownValue(PACKS, name) !== undefined;
}

export function unknownPack(name: string): Omit<Problem, "at"> {
  const names = Object.keys(PACKS);
  return {
    code: "invalid-value",
    message: `there is no pack called ${quoted(name)}`,
    hint: didYouMean(name, names) ?? `the packs are ${names.map(quoted).join(", ")}`,
  };
}

function rulesOfPack(name: string): PlacedRule[] {
  const rules = readPacks.get(name) ?? readPack(name);
  readPacks.set(name, rules);
  // A pack that is used twice gives rules that can be told apart.
  return rules.map(({ rule, origin }) => ({ rule: { ...rule, use: name }, origin }));
}

function readPack(name: string): PlacedRule[] {
  const document = new Document({ path: `policyc:${name}`, text: PACKS[name] ?? "" });
  const { entries } = readLink(document, {
    patternMode: "glob",
    hardened: true,
    programs: PROGRAMS,
  });
  return entries.flat().map(({ rule, origin }) => ({
    rule: { pack: name, ...rule, patternMode: "glob" },
    origin,
  }));
}

import { ownValue } from "../../templates/values.js";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { PolicyError } from "../diagnostics/policy-error.js";
import type { Problem, ValuePath } from "../diagnostics/problem.js";
import { EXTENDED_FORMAT } from "../policy/extended.js";
import { LIMITS } from "../policy/limits.js";
import type { Policy } from "../policy/policy.js";
import type { Rulebook } from "../policy/rulebook.js";
import { fileNameOf, type Options, type Source } from "../policy/source.js";
import type { Table } from "../policy/table.js";
import { checkArguments } from "./arguments.js";
import { readLink, type Link, type Origin } from "./chain.js";
import { Document } from "./document.js";
import { loadExtended, type LoadedRulebook } from "./extended/extended.js";
import { withQuotingHints } from "./extended/quoting.js";
import { patternsOfOwnFiles, withOwnFiles } from "./own-files.js";
import { loadPrograms } from "./program-files.js";
import type { RuleReading } from "./rule-file.js";
import { checkRulebook } from "./rulebook-checks.js";
import { rulebookWarnings } from "./rulebook-warnings.js";
import { checkSchema } from "./schemas.js";
import { isTablePath } from "./tables/table-files.js";
import { TOO_MANY_RULES } from "./yaml-limits.js";

export interface Loaded {
  policy: Policy;
  /** Warnings. */
  diagnostics: Diagnostic[];
  /** Where each rule is written, in written order. */
  origins: Origin[];
  documents: Document[];
  /** Where each table of an extended rulebook is written. */
  tables?: Map<Table, Origin["document"]>;
}

export type { Origin };

/** @throws PolicyError with every error in the sources. */
export function loadPolicy(sources: Source[], options: Options = {}): Loaded {
  checkArguments(sources, options);
  const tables = sources.filter(({ path }) => isTablePath(path));
  const others = sources.filter((source) => !tables.includes(source));
  const [first] = others;
  const only = first && others.length === 1 ? new Document(first) : undefined;
  const base = only && rulebookPathIn(only.value);
  const documents = only ? [only] : others.map((source) => new Document(source));
  const loaded =
    first && only && base
      ? loadRulebook(only, base, first, tables)
      : loadChain(documents, options, patternsOfOwnFiles(sources, options));
  if (!base) loaded.diagnostics.push(...tables.map(strayTable));
  if (loaded.diagnostics.some(({ severity }) => severity === "error")) {
    throw new PolicyError(loaded.diagnostics, sources);
  }
  return { ...loaded, documents };
}

function strayTable({ path }: Source): Diagnostic {
  const message = "a table is no policy by itself";
  const hint = "give the one rulebook that names it";
  return { severity: "error", code: "invalid-table", message, path, line: 1, column: 1, hint };
}

function rulebookPathIn(value: unknown): string[] | undefined {
  const has = (at: string[]) => at.reduce(ownValue, value) !== undefined;
  if (["schema_version", "rulebook_id", "default_outcome"].some((key) => has([key]))) return [];
  return [["input", "rulebook"], ["rulebook"]].find(has);
}

function loadRulebook(
  document: Document,
  base: string[],
  source: Source,
  tables: Source[],
): Omit<Loaded, "documents"> {
  const written = base.reduce(ownValue, document.value);
  const rebased = (at: ValuePath) => [...base, ...at];
  // A request takes only Decide's format.
  const isExtended = base.length === 0 && ownValue(written, "schema_version") === EXTENDED_FORMAT;
  const { rulebook, problems, inTables, origins, tableDocuments } = isExtended
    ? loadExtended(written, source, tables)
    : loadDecide(written);
  const isValid = rulebook && problems.every(({ severity }) => severity === "warning");
  if (isValid && !origins)
    problems.push(...rulebookWarnings(rulebook, (at) => document.textOf(rebased(at))));
  const placed = problems.map(({ related, ...problem }) => ({
    ...problem,
    at: rebased(problem.at),
    ...(related && { related: { ...related, at: rebased(related.at) } }),
  }));
  const own = diagnosticsOf(document, placed, base, (index) => index);
  return {
    policy: { kind: "rulebook", source: fileNameOf(document.path), rulebook: rulebook as Rulebook },
    diagnostics: [...(isExtended ? withQuotingHints(own, source) : own), ...inTables],
    origins: origins ?? originsOf(document, base, rulebook?.rules ?? []),
    ...(tableDocuments && { tables: tableDocuments }),
  };
}

function loadDecide(written: unknown): LoadedRulebook {
  const problems = [...checkSchema("rulebook", written), ...checkRulebook(written)].map(
    withFormatHint,
  );
  return {
    ...(problems.length === 0 && { rulebook: written as Rulebook }),
    problems,
    inTables: [],
  };
}

function withFormatHint(problem: Problem): Problem {
  const [key, isUnknown] = [String(problem.at.at(-1)), problem.code === "unknown-key"];
  const isExtension = isUnknown
    ? ["facts", "data", "enum", "items"].includes(key)
    : problem.code === "wrong-type" && ["rules", "condition"].includes(key);
  const hint = `facts, expressions, tables and data need \`schema_version: ${EXTENDED_FORMAT}\``;
  return isExtension ? { ...problem, hint } : problem;
}

function loadChain(
  documents: Document[],
  options: Options,
  ownFiles: string[],
): Omit<Loaded, "documents"> {
  const { patternMode = "glob", caseInsensitivePaths = false, hardened = false } = options;
  const programs = loadPrograms(options.programs ?? []);
  let count = 0;
  const files = documents.map((document) => {
    const { entries, problems } = readWithinLimit(
      document,
      { patternMode, hardened, programs },
      LIMITS.rules - count,
    );
    const starts = entries.map(({ length }) => (count += length) - length);
    return {
      placed: entries.flat(),
      diagnostics: diagnosticsOf(document, problems, [], (index) => starts[index] ?? count + index),
    };
  });
  const placed = files.flatMap((file) => file.placed);
  return {
    policy: {
      kind: "rules",
      sources: documents.map(({ path }) => fileNameOf(path)),
      rules: placed.map(({ rule }) => (hardened ? withOwnFiles(rule, ownFiles, options) : rule)),
      patternMode,
      caseInsensitivePaths,
      hardened,
      programs,
    },
    diagnostics: files.flatMap(({ diagnostics }) => diagnostics),
    origins: placed.map(({ origin }) => origin),
  };
}

function readWithinLimit(document: Document, reading: RuleReading, room: number): Link {
  const refused = (problem: Problem) => ({ entries: [], problems: [problem] });
  if (rulebookPathIn(document.value)) {
    const message = "a rulebook forms no chain with other files";
    return refused({ code: "rulebook-in-chain", message, at: [], hint: "give it alone" });
  }
  const rules = ownValue(document.value, "rules");
  if (Array.isArray(rules) && rules.length > room) {
    return refused({ code: "over-limit", message: TOO_MANY_RULES, at: ["rules", room] });
  }
  return readLink(document, reading);
}

function originsOf(document: Document, base: string[], rules: unknown[]): Origin[] {
  return rules.map((_, index) => ({ document, at: [...base, "rules", index] }));
}

function diagnosticsOf(
  document: Document,
  problems: Problem[],
  base: string[],
  ruleIndexOf: (entry: number) => number,
): Diagnostic[] {
  return document.report(problems, ({ at }) => {
    const [key, index] = at.slice(base.length);
    return key === "rules" && typeof index === "number" ? ruleIndexOf(index) : undefined;
  });
}

/** Whether a `use` brought the rule in, so that it is not the user's to test or to mend. */
export function isFromPack({ policy }: Loaded, ruleIndex: number): boolean {
  return policy.kind === "rules" && policy.rules[ruleIndex]?.pack !== undefined;
}

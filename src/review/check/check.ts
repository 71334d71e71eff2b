import type { Budget } from "../../analysis/budget.js";
import { Solver } from "../../analysis/solver.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { counted } from "../../diagnostics/wording.js";
import { isFromPack, type Loaded } from "../../load/load.js";
import type { Table } from "../../policy/table.js";
import { allowsOnOperands, broadAllows } from "./broad-allows.js";
import { bypasses } from "./bypass.js";
import { openConnections } from "./connections.js";
import { diagnosticOf, type Finding } from "./finding.js";
import { unportableRules, unportableSyntax } from "./portability.js";
import { reachability, type Reachability } from "./reachability.js";
import { redundantPatterns } from "./redundancy.js";
import { suspiciousLeaves, ties } from "./rulebooks.js";
import { suspiciousPatterns } from "./suspicious.js";
import { tableDiagnostics } from "./tables.js";

interface Checked {
  diagnostics: Diagnostic[];
  examples: Reachability["examples"];
}

/** Nothing is said of a used pack's rules. */
export function checkPolicy(loaded: Loaded): Checked {
  const { policy, diagnostics, origins, documents, tables = new Map<Table, never>() } = loaded;
  const isOwn = (ruleIndex: number) => !isFromPack(loaded, ruleIndex);
  const solver = new Solver();
  const { findings: reached, examples, unknown } = reachability(policy, solver, isOwn);
  // Where the cause is known, that a rule is hard to reach is no news.
  const causes = policy.kind === "rules" ? allowsOnOperands(policy) : [];
  const isExplained = ({ code, ruleIndex }: Finding) =>
    code === "suspicious-pattern" && causes.some((cause) => cause.ruleIndex === ruleIndex);
  const findings = [
    ...reached.filter((one) => !isExplained(one)),
    ...causes,
    ...unportableRules(policy),
  ];
  if (policy.kind === "rulebook") {
    if (!policy.rulebook.extension?.table)
      findings.push(...suspiciousLeaves(policy.rulebook), ...ties(policy, examples, solver));
  } else {
    const own = [...policy.rules.keys()].filter(isOwn);
    const suspicious = suspiciousPatterns(policy, own);
    const places = new Set(suspicious.map(placeOf));
    findings.push(
      ...suspicious,
      ...(policy.hardened ? broadAllows(policy, own, solver.budget) : []),
      ...redundantPatterns(policy, own, solver).filter((one) => !places.has(placeOf(one))),
      ...openConnections(policy, own, solver),
    );
    if (!policy.hardened) findings.push(...bypasses(policy, examples, solver.budget));
  }
  const shown = [
    ...findings.filter(({ ruleIndex }) => isOwn(ruleIndex)),
    ...leftUnknown(unknown.filter(isOwn), solver.budget),
  ];

  const syntax = policy.kind === "rules" ? documents.flatMap(unportableSyntax) : [];
  const inTables = [...tables].flatMap(([table, document]) =>
    policy.kind === "rulebook" ? tableDiagnostics(policy.rulebook, table, document) : [],
  );
  const paths = [...documents, ...tables.keys()].map(({ path }) => path);
  const inWrittenOrder = [
    ...diagnostics,
    ...syntax,
    ...inTables,
    ...shown.map((finding) => diagnosticOf(finding, origins)),
  ].sort(
    (a, b) =>
      paths.indexOf(a.path) - paths.indexOf(b.path) || a.line - b.line || a.column - b.column,
  );
  return { diagnostics: inWrittenOrder, examples };
}

const placeOf = ({ ruleIndex, at }: Finding) => JSON.stringify([ruleIndex, at]);

function leftUnknown([first, ...others]: number[], budget: Budget): Finding[] {
  if (first === undefined && !budget.isSpent) return [];
  const rules =
    others.length > 0 ? `this rule and ${counted(others.length, "later one")}` : "this rule";
  const parts = [
    ...(first === undefined ? [] : [`it is unknown whether ${rules} can decide any input`]),
    ...(budget.isSpent ? ["the budget ran out before every pattern and bypass was tried"] : []),
  ];
  return [
    {
      code: "incomplete-analysis",
      severity: "note",
      ruleIndex: first ?? 0,
      message: parts.join(", and "),
    },
  ];
}

import { read } from "../../interpreter/conditions.js";
import type { Facts } from "../../interpreter/extended/facts.js";
import { decideByRulebook, factsFor, inTriedOrder } from "../../interpreter/rulebook.js";
import { namesIn } from "../../policy/expression.js";
import type { NamedFact } from "../../policy/extended.js";
import { placedTests, type Rulebook, type RulebookRule } from "../../policy/rulebook.js";
import { rowText } from "../../policy/table.js";
import { causesOf, causesOfNearest } from "./causes.js";
import type { TakenRow, Trace } from "./trace.js";

export function explainRulebook(rulebook: Rulebook, inputs: unknown): Trace {
  const decision = decideByRulebook(rulebook, inputs);
  const facts = factsFor(rulebook, inputs);
  const scope = facts?.scope ?? inputs;
  const valuesOf = (names: string[]) =>
    Object.fromEntries(names.map((name) => [name, read(scope, name)]));
  if (decision.status !== "ok" && !facts) {
    const faulty = [...decision.missing_fields, ...decision.invalid_fields];
    return { facts: valuesOf(faulty), skipped: [], ruleIndex: null };
  }

  // Inputs that meet the schema are refused for a number that is not finite, in a fact or else in a rule.
  const ordered = facts?.notFinite.length ? [] : inTriedOrder(rulebook);
  const lastId = decision.status === "ok" ? decision.matched_rule_id : decision.invalid_fields[0];
  const last = ordered.find(({ rule_id }) => rule_id === lastId);
  const earlier = last ? ordered.slice(0, ordered.indexOf(last)) : ordered;
  const { table, facts: declared = [] } = rulebook.extension ?? {};
  const causes = table
    ? causesOfNearest(table, earlier.length, scope)
    : earlier.map(({ condition }, at) => ({ at, failed: causesOf(condition, scope) }));
  const listed = causes.map(({ at }) => ordered[at] as RulebookRule);
  if (last && decision.status !== "ok")
    causes.push({ at: earlier.length, failed: ["on a number that is not finite"] });
  const skipped = causes.map(({ at, failed }) => ({
    ruleIndex: rulebook.rules.indexOf(ordered[at] as RulebookRule),
    failed,
  }));

  const names = declared.map(({ name }) => name);
  const fields = [
    ...declared.flatMap(namesInFact),
    ...[...listed, ...(last ? [last] : [])].flatMap(namesInRule),
  ].filter((path) => !names.includes(path.replace(/\..*/, "")));
  return {
    facts: valuesOf([...fields, ...names]),
    ...(facts && { rows: takenRows(declared, facts) }),
    skipped,
    ...(listed.length < earlier.length && { unlisted: earlier.length - listed.length }),
    ruleIndex: last && decision.status === "ok" ? rulebook.rules.indexOf(last) : null,
  };
}

function namesInFact(fact: NamedFact): string[] {
  if ("table" in fact) return fact.table.columns.map(({ name }) => name);
  return "expression" in fact ? namesIn(fact.expression) : [];
}

function namesInRule({ condition }: RulebookRule): string[] {
  return placedTests(condition).flatMap(([test]) =>
    "field" in test ? test.field : namesIn(test.expression),
  );
}

function takenRows(declared: NamedFact[], { rows }: Facts): TakenRow[] {
  return declared.flatMap((fact) => {
    if (!("table" in fact)) return [];
    const row = fact.table.rows[rows.get(fact.table) ?? -1];
    const taken = row ? { line: row.line, text: rowText(row) } : { line: null };
    return { fact: fact.name, path: fact.table.path, ...taken };
  });
}

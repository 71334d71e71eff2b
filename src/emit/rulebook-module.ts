import type { Condition } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { all, isAlways, not, some } from "../ir/logic.js";
import { Namer } from "../ir/names.js";
import type { RulebookProgram } from "../ir/program.js";
import type { Outcome } from "../policy/rulebook.js";
import { comment, js, paragraphs, ts, type Code } from "./code.js";
import { emitCondition, type Scope } from "./condition.js";
import { Constants } from "./constants.js";
import { FieldReads } from "./field-reads.js";
import type { ModuleCode } from "./module-code.js";
import { answerMembers, ownerNameOf, rulebookFrame } from "./rulebook-frame.js";
import { rulebookTypes } from "./rulebook-types.js";
import { HELPERS } from "./templates.js";

export function rulebookModule(program: RulebookProgram): ModuleCode {
  const namer = new Namer(HELPERS.keys());
  const reads = new FieldReads(namer);
  const owners: Constants[] = [];
  const scopeFor = (id: string): Scope => {
    const constants = new Constants(ownerNameOf(id), namer);
    owners.push(constants);
    return { constants, root: js`inputs`, access: (fact) => ({ value: reads.read(pathOf(fact)) }) };
  };
  const statements = [
    ...emitSchemaCheck(program, scopeFor("input_schema")),
    ...emitRules(program, scopeFor),
  ];
  const fields = reads.declarations();
  return rulebookFrame(program, {
    types: rulebookTypes(program),
    decide: {
      signature: js`decide(${fields ? js`inputs` : js`_inputs`}${ts`: Inputs`})${ts`: Decision`}`,
      body: paragraphs(fields ? [fields, ...statements] : statements),
    },
    declarations: owners.flatMap(({ declarations }) => declarations),
  });
}

function pathOf(fact: Fact): string {
  if (fact.name !== "field") throw new Error("A rulebook has only fields");
  return fact.key;
}

function emitSchemaCheck({ schemaFault, required, types }: RulebookProgram, scope: Scope): Code[] {
  const exists: Condition = { kind: "exists" };
  const fault = (key: string, where: Condition) => ({
    key,
    condition: some({ name: "field", key }, where),
  });
  const missing = required.map((field) => fault(field, not(exists)));
  const invalid = types.map(({ field, type }) =>
    fault(field, all([exists, not({ kind: "hasType", type })])),
  );
  if (missing.length + invalid.length === 0) return [];

  const list = (faults: typeof missing) =>
    faults.map(({ key, condition }) => js`${emitCondition(condition, scope)} && ${key}`);
  return [
    js`${comment(["input_schema"])}
if (${emitCondition(schemaFault, scope)}) {
return needsInput(${list(missing)}, ${list(invalid)});
}`,
  ];
}

/** One `if` a rule, and then the default unless a rule always holds. */
function emitRules(program: RulebookProgram, scopeFor: (id: string) => Scope): Code[] {
  const conditions = new Map(program.searches.inputs.map((each) => [each.result, each.condition]));
  const statements = program.results.flatMap(({ name, lines: source, outcome }) => {
    const condition = conditions.get(name);
    if (!condition) return [];
    const answer = js`return ${emitAnswer(outcome, name)};`;
    if (isAlways(condition)) return js`${comment(source)}\n${answer}`;
    return js`${comment(source)}\nif (${emitCondition(condition, scopeFor(name))}) {\n${answer}\n}`;
  });
  if ([...conditions.values()].some(isAlways)) return statements;
  const otherwise = js`return ${emitAnswer(program.defaultOutcome, null)};`;
  return [...statements, js`${comment(["default_outcome"])}\n${otherwise}`];
}

function emitAnswer(outcome: Outcome, id: string | null): Code {
  return js`{ ${answerMembers(outcome, id)} }`;
}

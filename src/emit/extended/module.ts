// An extended rulebook's module: a quick test of the inputs, and then one function that reads like the rulebook.
import type { ExtensionProgram, RulebookProgram } from "../../ir/program.js";
import { nodesOf } from "../../policy/expression.js";
import { js, lines, paragraphs, ts, type Code } from "../code.js";
import type { ModuleCode } from "../module-code.js";
import { emitChecks, rulebookFrame } from "../rulebook-frame.js";
import { emitConstant, emitObject } from "./constant.js";
import { emitFacts } from "./facts.js";
import { emitRowLookUp, emitRules, expressionsOf } from "./rules.js";
import { Tables, typedResultsOfRules } from "./tables.js";
import { extendedTypes } from "./types.js";
import { depthOf, Validators } from "./validators.js";
import { Variables } from "./variables.js";

export function extendedModule(program: RulebookProgram, extension: ExtensionProgram): ModuleCode {
  const { schema, inputs, facts, rows } = extension;
  const variables = new Variables(extension, parametersIn(program, extension));
  const tables = new Tables(variables);
  const declarations: Code[] = [];
  const { code: ofFacts, unsure } = emitFacts(facts, variables, tables);
  const ofRows = rows && tables.declareRows("rules", rows, typedResultsOfRules(rows));
  const statements = [
    ofFacts,
    ...(rows && ofRows ? [emitRowLookUp(rows, ofRows.index, variables)] : []),
    ...emitRules(program, { variables, unsure, declarations }),
  ];
  const validators = new Validators(inputs, variables.namer);
  return rulebookFrame(program, {
    types: extendedTypes(program, extension),
    decide: {
      signature: js`decide(inputs${ts`: Inputs`})${ts`: Decision`}`,
      body: js`if (isValid(inputs)) return decideValid(inputs);
return refuseOrDecide(INPUT_SCHEMA, inputs, ${depthOf(inputs)}, decideValid);`,
    },
    privateFunctions: [
      emitDecideValid(statements, extension, variables),
      ...tables.functions,
      ...validators.functions,
    ],
    ...(tables.rows.length > 0 && { rows: lines(tables.rows) }),
    declarations: [
      ...tables.declarations,
      ...declarations,
      ...validators.constants,
      js`const INPUT_SCHEMA${ts`: InputSchema`} = ${emitConstant(schema)};`,
    ],
    checksOf:
      rows && ofRows
        ? js`(ruleId) => checksOfRow(${ofRows.rows}, ${rows.columns.map(({ name }) => name)}, ruleId)`
        : emitDeclaredChecks(program, extension),
  });
}

/** A record's checks must see the inputs as the rules do. */
function emitDeclaredChecks(program: RulebookProgram, { schema, inputs }: ExtensionProgram): Code {
  if (!Object.keys(schema.properties ?? {}).some((field) => field.includes(".")))
    return emitChecks(program);
  return js`(ruleId, values) => ${emitChecks(program)}(ruleId, declaredInputs(INPUT_SCHEMA, values, ${depthOf(inputs)}))`;
}

function emitDecideValid(
  statements: Code[],
  { inputs }: ExtensionProgram,
  variables: Variables,
): Code {
  const fields = Object.keys(inputs.fields).filter((name) => variables.used.has(name));
  const start = [
    ...(fields.length > 0
      ? [js`const ${emitObject(fields.map((name) => [name, variables.nameOf(name)]))} = inputs;`]
      : []),
    ...(lines(statements).words.has("notFinite")
      ? [js`const notFinite${ts`: string[]`} = [];`]
      : []),
  ];
  const parameter = fields.length > 0 ? js`inputs` : js`_inputs`;
  return js`function decideValid(${parameter}${ts`: ExactInputs`})${ts`: Decision`} {
${paragraphs([lines(start), ...statements])}
}`;
}

/** Those of all the arrow functions. */
function parametersIn({ searches }: RulebookProgram, { facts }: ExtensionProgram): string[] {
  const expressions = [
    ...facts.flatMap((fact) => ("expression" in fact ? fact.expression : [])),
    ...searches.inputs.flatMap(({ condition }) => expressionsOf(condition)),
  ];
  return expressions
    .flatMap(nodesOf)
    .flatMap((node) => (node.kind === "each" ? node.parameters : []));
}

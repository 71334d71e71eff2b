// The policies of a hook with layers, as one module. They share the file of helpers, packs and programs.
import type { ProgramTable } from "../../templates/effects/table.js";
import { camelCase, wordsOf } from "../ir/names.js";
import type { RuleProgram } from "../ir/program.js";
import { comment, identifier, js, lines, type Code } from "./code.js";
import { emitCompanion } from "./companion.js";
import type { Emitted } from "./emit.js";
import { DO_NOT_EDIT, GENERATED_BY, type Companion, type ModuleCode } from "./module-code.js";
import { print } from "./print.js";
import { nameOfTable } from "./program-table.js";
import { RuleScope } from "./rule-list.js";
import { judgingCode, originOf, readingCode, ruleModule } from "./rule-module.js";
import { emitRuntimeFile } from "./runtime-file.js";
import { HELPERS, link } from "./templates.js";

export interface Layer {
  name: string;
  program: RuleProgram;
  /** The members of its `HookLayer` that do not come from its rules. */
  settings: Code;
}

/** The module exports `LAYERS`, in this order. */
export async function emitLayers(
  layers: Layer[],
  runtimeImport: string,
  companion: Companion,
): Promise<Emitted> {
  const scope = new RuleScope();
  const tables = new Map<string, ProgramTable>();
  const parts = layers.map((layer) => {
    const { name, program } = layer;
    const key = JSON.stringify(program.programs);
    if (program.hasSteps) tables.set(key, program.programs);
    const table = program.hasSteps ? [...tables.keys()].indexOf(key) : 0;
    const constant = identifier(scope.namer.claim(camelCase(["layer", ...wordsOf(name)])));
    const module = ruleModule(program, scope);
    return { ...layer, constant, module, ...codeOfLayer(layer, module, table) };
  });

  const { words } = lines(
    parts.flatMap(({ start, end, module }) => [
      ...start,
      ...end,
      ...(module.rows ? [js`Rows`] : []),
    ]),
  );
  const named = link(HELPERS, words).filter(({ name }) => words.has(name));
  const [programs, ...otherTables] = tables.values();
  const runtime = await emitRuntimeFile(
    { named, companion, specifier: runtimeImport, otherTables },
    {
      ...(programs && { programs }),
      packs: parts.flatMap(({ module }) => module.packs ?? []),
      indexes: parts.flatMap(({ module }) => module.indexes ?? []),
    },
    "js",
  );

  const header = [`${GENERATED_BY}: the layers of the hooks. Each decides by itself.`, DO_NOT_EDIT];
  const texts = [`${comment(header).text}\n`, runtime.importText];
  for (const { name, program, constant, module, start, end } of parts) {
    // A table's rows are too many for prettier, so the function around them is not indented.
    texts.push(
      `${comment([`The layer ${name}, from ${originOf(program)}.`]).text}\nconst ${constant.text} = (() => {\n`,
      await print(start, "js"),
      module.rows?.plain ?? "",
      `${await print(end, "js")}return layer;\n})();\n`,
    );
  }
  texts.push(
    await print([js`export const LAYERS = ${parts.map(({ constant }) => constant)};`], "js"),
  );
  return {
    code: texts.filter((text) => text !== "").join("\n"),
    runtime: runtime.text,
    companion: await emitCompanion(companion, runtime.helpers, runtimeImport),
  };
}

/** What comes before a table's rows, and what after. */
function codeOfLayer(
  { name, program, settings }: Layer,
  { functions, privateFunctions = [], declarations, indexes = [] }: ModuleCode,
  table: number,
): { start: Code[]; end: Code[] } {
  const steps = program.hasSteps
    ? js`steps: { programs: PROGRAMS, asksMachine: ${program.asksMachine}, read: (call) => ${readingCode(program)}, judge: (reading) => ${judgingCode(program)} },`
    : js``;
  return {
    start: [
      ...(table > 0 ? [js`const PROGRAMS = ${identifier(nameOfTable(table))};`] : []),
      ...functions.map(
        ({ doc, signature, body }) => js`${doc}\nfunction ${signature} {\n${body}\n}`,
      ),
      ...privateFunctions,
    ],
    end: [
      ...declarations,
      ...indexes,
      js`const layer = {\nname: ${name}, ${settings}, decide, decideConnection, ${steps} };`,
    ],
  };
}

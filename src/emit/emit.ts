import type { Program } from "../ir/program.js";
import { comment, identifier, joined, js, lines, type Code } from "./code.js";
import { emitCompanion } from "./companion.js";
import { extendedModule } from "./extended/module.js";
import type { Companion, ModuleCode, Script } from "./module-code.js";
import { print, sourceOf, type Target } from "./print.js";
import { printPacks } from "./print-packs.js";
import { declareProgramTable, READS_PROGRAM_TABLE } from "./program-table.js";
import { ruleModule } from "./rule-module.js";
import { rulebookModule } from "./rulebook-module.js";
import { emitRuntimeFile, PACKS_BANNER } from "./runtime-file.js";
import { HELPERS, link, type Helper } from "./templates.js";

export interface Emitted {
  code: string;
  /** The `.d.ts` text, for the `js` and `cjs` targets. */
  declarations?: string;
  /** The text of the file that a split module imports. */
  runtime?: string;
  /** The text of the `companion`. */
  companion?: string;
}

/** A module alone by default. It may be part of a script, or have its helpers in another file. */
export interface Layout {
  script?: Script | undefined;
  /** How the module imports that file, such as `./policy.runtime.js`. */
  runtimeImport?: string | undefined;
  /** With `runtimeImport`: a third file of JavaScript, which shares those helpers. */
  companion?: Companion | undefined;
}

const HELPERS_BANNER =
  "// Everything below is policyc's own: the helpers that this policy needs.\n";

/** Lays a module out for its reviewer: types, the rules, their data, and last the helpers. */
export async function emit(
  program: Program,
  form: Target | "cjs",
  { script, runtimeImport, companion }: Layout = {},
): Promise<Emitted> {
  const target = form === "ts" ? "ts" : "js";
  const exported = form === "cjs" || script?.hidesModule ? js`` : js`export `;
  const module =
    program.kind === "rules"
      ? ruleModule(program)
      : program.extension
        ? extendedModule(program, program.extension)
        : rulebookModule(program);
  const functions = module.functions.map(
    ({ doc, signature, body }) => js`${doc}\n${exported}function ${signature} {\n${body}\n}`,
  );
  const { constants = [] } = module;
  functions.unshift(
    ...constants.map(({ doc, name, value }) => js`${doc}\n${exported}const ${name} = ${value};`),
  );
  functions.push(...(module.privateFunctions ?? []));
  const helpersFor = (code: Code[]) => {
    const words = [...lines(code).words].filter((word) => !Object.hasOwn(module.types, word));
    return link(HELPERS, words);
  };
  const signatures = module.functions.map(({ signature }) => signature);
  const publicTypes = helpersFor([...Object.values(module.types), ...signatures]);
  const { declarations, packs = [], indexes = [] } = module;
  const own = [...functions, ...declarations, ...indexes, ...(module.rows ? [module.rows] : [])];
  // Tables are built as the module loads, so the constants that this takes must come before them.
  const early = helpersFor(module.loading).filter(({ kind }) => kind === "constant");
  const late = helpersFor([
    ...own,
    ...packs,
    ...(module.programs ? [READS_PROGRAM_TABLE] : []),
    ...(script ? [script.start, script.end] : []),
  ]).filter((helper) => !publicTypes.includes(helper) && !early.includes(helper));

  const header = `${comment(module.header).text}\n`;
  const declared = (helpers: Helper[], language: Target) =>
    helpers.map((helper) => declare(helper, language, module));
  const ownTypes = await print(Object.values(module.types), "ts");
  const types = sections([ownTypes, ...declared(publicTypes, "ts")]);
  const rules = await print(functions, target);
  const data = module.rows ? sourceOf(module.rows, target) : "";
  const tables = await print(declarations, target);
  const searches = await print(indexes, target);
  const shared = publicTypes.filter(({ name }) => module.sharedTypes.includes(name));
  const { words } = lines([...own, ...Object.values(module.types)]);
  const named = [...publicTypes, ...early, ...late].filter(
    (helper) => words.has(helper.name) || shared.includes(helper),
  );
  const runtime =
    runtimeImport === undefined
      ? undefined
      : await emitRuntimeFile({ named, companion, specifier: runtimeImport }, module, form);
  const helpers = sections(declared(late, target));
  const programs = module.programs && !runtime ? declareProgramTable(module.programs) : "";
  const body = runtime
    ? [rules, data, tables, searches]
    : [
        rules,
        data,
        ...declared(early, target),
        tables,
        packs.length > 0 ? PACKS_BANNER : "",
        await printPacks(packs, target),
        searches,
        helpers && HELPERS_BANNER,
        helpers,
        programs,
      ];
  if (script) {
    const start = await print([script.start], target);
    const end = await print([script.end], target);
    return { code: sections([header, start, ...body, end]) };
  }
  const imports = runtime?.importText ?? "";
  const beside = runtime && {
    runtime: runtime.text,
    ...(companion && { companion: await emitCompanion(companion, runtime.helpers, runtimeImport) }),
  };
  if (target === "ts") {
    const names = joined(
      shared.map(({ name }) => identifier(name)),
      ", ",
    );
    const top = runtime ? [await print([js`export type { ${names} };`], "ts"), ownTypes] : [types];
    return { code: sections([header, imports, ...top, ...body]), ...beside };
  }

  const declaredExports = module.functions.map(
    ({ doc, signature }) => js`${doc}\nexport declare function ${signature};`,
  );
  declaredExports.unshift(
    ...constants.map(
      ({ doc, name, value }) => js`${doc}\nexport declare const ${name} = ${value};`,
    ),
  );
  return {
    code: sections([
      header,
      ...(form === "cjs" ? asCommonJs([imports, ...body], module) : [imports, ...body]),
    ]),
    ...beside,
    declarations: sections([header, types, await print(declaredExports, "ts")]),
  };
}

function asCommonJs(body: string[], { constants = [], functions }: ModuleCode): string[] {
  const names = [
    ...constants.map(({ name }) => name.text),
    ...functions.map(({ signature }) => signature.text.split("(", 1)[0]),
  ];
  return ['"use strict";\n', ...body, `module.exports = { ${names.join(", ")} };\n`];
}

const sections = (texts: string[]) => texts.filter((text) => text !== "").join("\n");

function declare(helper: Helper, language: Target, { sharedTypes }: ModuleCode): string {
  const text = helper[language];
  return sharedTypes.includes(helper.name)
    ? text.replace(/^(?=type |interface )/m, "export ")
    : text;
}

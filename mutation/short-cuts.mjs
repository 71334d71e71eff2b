import { AsyncLocalStorage } from "node:async_hooks";
import { readdirSync } from "node:fs";
import { cached, isCached } from "./cache.mjs";
import { offTheClock } from "./clock.mjs";
import { createLoader, declarationsIn, withoutTypes } from "./loader.mjs";

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((name) => name.endsWith(".ts"))
    .sort();

const TEMPLATES = filesIn("templates");
const isOnlyRun = new AsyncLocalStorage();
const scripts = new Map();

/** The project for one run, skipping whatever work its mutants cannot change. */
export function loadProject(job, standIns) {
  const mutates = (pattern) => job.mutatedFiles.some((file) => pattern.test(file));
  const unlessMutated = (pattern, quick, real) =>
    !job.isWarmUp && mutates(pattern) ? real : quick;
  // Only the warm-up is sure to run without a mutant, so only its results may be shared.
  const fromWarmUp = (key, work) =>
    job.isWarmUp || isCached(key) ? cached(key, job, work) : work();

  const { load, helpers } = createLoader(job, standIns, {
    "src/emit/print.ts": ({ print }) => ({
      print(declarations, ...rest) {
        // Formatting is most of a compile, and a module that no test reads can do without.
        if (isOnlyRun.getStore()) return declarations.join("\n\n");
        const format = () => offTheClock(() => print(declarations, ...rest));
        const recall = () => cached(["print", declarations, rest], job, format);
        return unlessMutated(/^src\/emit\/print/, recall, format)();
      },
    }),
    "src/emit/templates.ts": ({ readTemplates }) => ({
      readTemplates: unlessMutated(
        /^src\/emit\/templates/,
        () => cached(["templates"], job, readTemplates),
        readTemplates,
      ),
    }),
    "src/load/load.ts": ({ loadPolicy }) => ({
      loadPolicy: unlessMutated(
        /^src\/(?!lower|optimise|emit|interpreter)/,
        (...args) => ({
          ...structuredClone(
            fromWarmUp(["load", args], () => ({ ...loadPolicy(...args), documents: [] })),
          ),
          // These are not plain data, and only the review tools read them.
          get documents() {
            return loadPolicy(...args).documents;
          },
        }),
        loadPolicy,
      ),
    }),
    "src/compile.ts": ({ compile }) => ({
      compile: unlessMutated(
        /^src\/(?!interpreter)/,
        (...args) => fromWarmUp(["compile", args, isOnlyRun.getStore()], () => compile(...args)),
        compile,
      ),
    }),
  });

  /** A module calls the mutated templates in place of its copies of them. */
  async function scriptOf(code) {
    if (!mutates(/^templates\//)) return withoutTypes(code, "cjs");
    let script = await withoutTypes(code);
    const copies = (await declarationsIn(script)).filter(({ name }) =>
      Object.hasOwn(helpers, name),
    );
    for (const { start, end } of copies.toReversed())
      script = script.slice(0, start) + script.slice(end);
    return withoutTypes(`const { ${copies.map(({ name }) => name)} } = helpers;\n${script}`, "cjs");
  }

  let templatesLoaded;
  async function loadTemplates() {
    if (mutates(/^templates\//)) for (const file of TEMPLATES) await load(file);
  }

  async function importCode(code) {
    await (templatesLoaded ??= loadTemplates());
    if (!scripts.has(code)) {
      if (scripts.size > 1000) scripts.clear();
      const script = await cached(["script", code], job, () => scriptOf(code));
      scripts.set(code, new Function("module", "helpers", `"use strict";${script}`));
    }
    const module = {};
    scripts.get(code)(module, helpers);
    return module.exports;
  }

  async function compiled(sources, options) {
    const { compile } = await load("src/compile.ts");
    const { code } = await isOnlyRun.run(true, compile, sources, { ...options, target: "js" });
    return importCode(code);
  }

  const imports = [];
  const tracked =
    (work) =>
    (...args) =>
      imports[imports.push(work(...args)) - 1];
  globalThis.shortCuts = { importCode: tracked(importCode), compiled: tracked(compiled) };
  return { load, imports };
}

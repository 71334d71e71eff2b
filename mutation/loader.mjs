import { readFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { workerData } from "node:worker_threads";
import { transform } from "esbuild";
import { cached } from "./cache.mjs";
import { offTheClock } from "./clock.mjs";

const AsyncFunction = (async () => {}).constructor;
const SCOPE = ["exports", "exportName", "exportAll", "import", "dynamic_import", "import_meta"];
const { default: importFromProject } = await import(pathToFileURL("import.mjs").href);
const packages = new Map();
const bodies = new Map();

export function importPackage(name) {
  if (!packages.has(name))
    packages.set(
      name,
      offTheClock(() => importFromProject(name)),
    );
  return packages.get(name);
}

export async function withoutTypes(code, format) {
  const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };
  return (await transform(code, { loader: "ts", format, tsconfigRaw })).code;
}

/** The top-level declarations of JavaScript, each with its name and place. */
export async function declarationsIn(code) {
  const { parseAst } = await importPackage("vite");
  return parseAst(code).body.flatMap((statement) => {
    const node = statement.declaration ?? statement;
    const name = (node.declarations?.[0] ?? node).id?.name;
    return name ? { name, start: statement.start, end: statement.end } : [];
  });
}

/** A file as a function. Calling it again is a fresh import that parses nothing. */
async function bodyOf(file, job) {
  const isMutated = job.mutatedFiles.includes(file) && !job.isWarmUp;
  const form = isMutated ? (job.mutant ? "mutated" : "counted") : "plain";
  const key = `${form} ${file}`;
  if (bodies.has(key)) return bodies.get(key);
  const body = await cached([key], job, () => offTheClock(() => translate(file, form)));
  const parameters = SCOPE.map((name) => `__vite_ssr_${name}__`);
  const text = `"use strict";${body}\n//# sourceURL=${file}`;
  return bodies.set(key, new AsyncFunction(...parameters, "__helpers__", text)).get(key);
}

async function translate(file, form) {
  let code = readFileSync(form === "plain" ? file : join(workerData.sandbox, file), "utf8");
  // Counting coverage is most of what instrumented code costs.
  if (form === "mutated") code = code.replace(/stryCov_\w+\("[\d", ]*\)/g, "void 0");
  code = await withoutTypes(code);
  if (file.startsWith("templates/")) {
    const names = (await declarationsIn(code)).map(({ name }) => name);
    code += `\nObject.assign(__helpers__, { ${names} });`;
  }
  const { moduleRunnerTransform } = await importPackage("vite");
  return (await moduleRunnerTransform(code, null, file, code)).code;
}

/**
 * Imports the project afresh, so that no state passes from one mutant to the next, while packages
 * stay loaded. `standIns` replace packages, and `wrappers` wrap the exports of files.
 */
export function createLoader(job, standIns, wrappers) {
  const modules = new Map();
  /** Every top-level declaration of the templates loaded so far, exported or not. */
  const helpers = {};

  function load(file, importers = []) {
    if (!modules.has(file)) {
      const exports = {};
      modules.set(file, { exports, loaded: evaluate(file, exports, [...importers, file]) });
    }
    const { exports, loaded } = modules.get(file);
    return importers.includes(file) ? exports : loaded;
  }

  async function evaluate(file, exports, importers) {
    const define = (name, get) =>
      Object.defineProperty(exports, name, { get, enumerable: true, configurable: true });
    const defineAll = (from) => Object.keys(from).forEach((name) => define(name, () => from[name]));
    const importFrom = async (name) =>
      name.startsWith(".")
        ? load(posix.join(file, "..", name.replace(/\.js$/, ".ts")), importers)
        : (standIns[name] ?? importPackage(name));
    // The plain file's address, so that the emitter finds the plain templates.
    const meta = { url: pathToFileURL(resolve(file)).href };
    const body = await bodyOf(file, job);
    await body(exports, define, defineAll, importFrom, importFrom, meta, helpers);
    const values = { ...exports };
    return { ...values, ...wrappers[file]?.(values) };
  }

  return { load, helpers };
}

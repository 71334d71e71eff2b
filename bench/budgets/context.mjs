// What the groups share: settings, and policies compiled to files.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { probe, scratchDirectory } from "../lib/processes.mjs";

const inFreshProcess = (name, request) =>
  probe(new URL(`probes/${name}.mjs`, import.meta.url), request);

/** `options` go to every compile, so a second context measures another mode of the compiler. */
export function createContext({ workload, seed, quick, options = {} }) {
  const directory = scratchDirectory();
  const built = new Map();
  let count = 0;

  /** Compiles in a process of its own, whose time and memory are then the compiler's alone. */
  function compile({ path, text }, lines = [], tables = []) {
    const stem = join(directory, String(count++));
    const files = {
      path,
      sourceFile: `${stem}.txt`,
      tablesFile: `${stem}.tables.json`,
      inputsFile: `${stem}.json`,
      moduleFile: `${stem}.mjs`,
    };
    writeFileSync(files.sourceFile, text);
    writeFileSync(files.tablesFile, JSON.stringify(tables));
    writeFileSync(files.inputsFile, JSON.stringify(lines));
    return { source: { path, text }, files, ...inFreshProcess("compile", { ...files, options }) };
  }

  /** A named workload, compiled once for all groups. */
  function build(name) {
    if (!built.has(name)) {
      const { source, lines } = workload(name, seed);
      built.set(name, compile(source, lines));
    }
    return built.get(name);
  }

  const measure = (name, request) => inFreshProcess(name, { ...request, options, quick });
  let hardenedContext;
  const hardened = () =>
    (hardenedContext ??= createContext({ workload, seed, quick, options: { hardened: true } }));
  return { compile, build, measure, seed, quick, hardened };
}

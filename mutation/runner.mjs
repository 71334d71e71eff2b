import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { Worker } from "node:worker_threads";
import { commonTokens, declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { processorMs } from "./clock.mjs";

const project = process.env.MUTATION_PROJECT;
const TESTS_FILE = join(project, "tests.json");
const nameOf = (path) => relative(project, path).replaceAll("\\", "/");

/** Runs tests in a thread that outlives mutants, and is replaced only if one hangs or bloats it. */
class ResidentRunner {
  static inject = [commonTokens.fileDescriptions];
  #sandbox = process.cwd();
  #worker;
  #tests;
  /** For each test, a count of its kills that fades: neighbouring mutants tend to die alike. */
  #recentKills = new Map();

  constructor(files) {
    this.mutatedFiles = Object.keys(files)
      .filter((path) => files[path].mutate)
      .map(nameOf);
  }

  capabilities() {
    return { reloadEnvironment: true };
  }

  async dryRun() {
    // The first pass fills the caches, so that the second sees what a mutant's run will see.
    await this.#ask({ mutatedFiles: this.mutatedFiles, isWarmUp: true });
    const result = await this.#ask({ mutatedFiles: this.mutatedFiles });
    writeFileSync(TESTS_FILE, JSON.stringify(result.tests ?? []));
    return result;
  }

  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    this.#tests ??= JSON.parse(readFileSync(TESTS_FILE, "utf8"));
    const covering = testFilter && new Set(testFilter);
    const cost = ({ id, timeSpentMs }) =>
      (timeSpentMs + 5) / (0.05 + (this.#recentKills.get(id) ?? 0));
    const job = {
      mutatedFiles: [nameOf(activeMutant.fileName)],
      mutant: { id: activeMutant.id, hitLimit },
      tests: this.#tests
        .filter(({ id }) => covering?.has(id) ?? true)
        .sort((a, b) => cost(a) - cost(b)),
    };
    const result = await this.#ask(job);
    if (!(await this.#isMutantToBlame(job, result))) {
      await this.dispose();
      return { status: "error", errorMessage: "The tests fail without the mutant too" };
    }
    for (const id of result.killedBy ?? []) {
      for (const [other, kills] of this.#recentKills) this.#recentKills.set(other, kills * 0.95);
      this.#recentKills.set(id, (this.#recentKills.get(id) ?? 0) + 1);
    }
    return result;
  }

  /** A failure counts only if the same tests then pass with the mutant switched off. */
  async #isMutantToBlame(job, { status, killedBy }) {
    if (status !== "killed" && status !== "timeout") return true;
    const tests = job.tests.filter(({ id }) => killedBy?.includes(id) ?? true);
    const control = await this.#ask({ ...job, tests, mutant: { id: "none" } });
    return control.status === "survived";
  }

  async dispose() {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  #ask(job) {
    process.chdir(project);
    const worker = (this.#worker ??= new Worker(new URL("worker.mjs", import.meta.url), {
      workerData: { sandbox: this.#sandbox },
      resourceLimits: {
        maxOldGenerationSizeMb: 1024,
        maxYoungGenerationSizeMb: 96,
        stackSizeMb: 1,
      },
    }));
    return new Promise((resolve) => {
      let deadline = Infinity;
      const timer = setInterval(() => {
        if (processorMs() > deadline) abandon({ status: "timeout", reason: "A test hung" });
      }, 100);
      const finish = (result) => {
        clearInterval(timer);
        worker.off("message", onMessage).off("error", onError).off("exit", onExit);
        resolve(result);
      };
      const abandon = (result) => {
        finish(result);
        this.dispose();
      };
      const onError = ({ code, stack }) =>
        abandon(
          code === "ERR_WORKER_OUT_OF_MEMORY"
            ? { status: "timeout", reason: "Out of memory" }
            : { status: "error", errorMessage: stack },
        );
      const onExit = () => abandon({ status: "error", errorMessage: "A test ended its thread" });
      const onMessage = ({ allowedMs, result }) => {
        if (result) finish(result);
        else deadline = processorMs() + allowedMs;
      };
      worker.on("message", onMessage).on("error", onError).on("exit", onExit).postMessage(job);
    });
  }
}

export const strykerPlugins = [
  declareClassPlugin(PluginKind.TestRunner, "resident", ResidentRunner),
];

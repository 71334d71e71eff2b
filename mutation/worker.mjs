import { parentPort } from "node:worker_threads";
import { allow, processorMs } from "./clock.mjs";
import { filesIn, loadProject } from "./short-cuts.mjs";
import { createTestApi } from "./test-api.mjs";

const INCLUDED = /^test\/(golden|(semantics|hardened|lower|optimise|emit|interpreter|templates)\/)/;
/** Files and tests that each survivor would pay seconds for. Leaving one out can only lower a score. */
const SLOW = /large-inputs|emit\/types|tree-sitter|any text is split|without end|past a limit/;
const ENTRY_POINTS = ["src/index.ts", "src/emit/emit.ts"];
const [PASSED, FAILED] = [0, 1];

const stryker = (globalThis.__stryker__ = { mutantCoverage: { static: {}, perTest: {} } });

// A module that a file starts to compile as it loads fails the tests that await it.
process.on("unhandledRejection", () => {});

parentPort.on("message", async (job) => {
  const { standIns, gather } = createTestApi();
  const { load, imports } = loadProject(job, standIns);
  const open = async (file) => {
    const earlier = imports.length;
    const tests = await gather(file, load);
    await Promise.allSettled(imports);
    return { tests, sharesModules: imports.length > earlier };
  };
  Object.assign(stryker, {
    activeMutant: job.mutant?.id,
    hitCount: 0,
    hitLimit: job.mutant?.hitLimit,
  });
  const result = await (job.mutant ? tryMutant(job, open) : dryRun(job, open, load));
  allow(undefined);
  parentPort.postMessage({ result });
});

async function tryMutant({ tests }, open) {
  const files = new Map();
  let nrOfTests = 0;
  for (const { id, file, timeSpentMs, loadMs } of tests) {
    nrOfTests++;
    try {
      allow(2000 + 10 * (timeSpentMs + loadMs));
      if (!files.has(file)) files.set(file, await open(file));
      await files.get(file).tests.get(id)?.();
    } catch (error) {
      if (stryker.hitCount > stryker.hitLimit) break;
      const failureMessage = String(error?.message).slice(0, 200);
      return { status: "killed", killedBy: [id], failureMessage, nrOfTests };
    }
    if (stryker.hitCount > stryker.hitLimit) break;
  }
  return stryker.hitCount > stryker.hitLimit
    ? { status: "timeout", reason: "Hit limit reached" }
    : { status: "survived", nrOfTests };
}

async function dryRun({ mutatedFiles }, open, load) {
  const { perTest } = stryker.mutantCoverage;
  const results = [];
  // Only what runs as the product loads is static.
  stryker.currentTestId = undefined;
  for (const file of [...ENTRY_POINTS, ...filesIn("templates"), ...mutatedFiles]) await load(file);
  for (const file of testFiles()) {
    stryker.currentTestId = file;
    let start = processorMs();
    const { tests, sharesModules } = await open(file);
    const loadMs = processorMs() - start;
    // A test depends on its file's loading, and on what earlier tests had a shared module build.
    let inherited = perTest[file] ?? {};
    delete perTest[file];
    for (const [id, run] of tests) {
      if (SLOW.test(id)) continue;
      stryker.currentTestId = id;
      perTest[id] = { ...inherited };
      start = processorMs();
      const outcome = await run().then(
        () => ({ status: PASSED }),
        (error) => ({ status: FAILED, failureMessage: String(error?.stack) }),
      );
      results.push({
        id,
        name: id,
        file,
        loadMs,
        timeSpentMs: processorMs() - start,
        ...outcome,
      });
      if (sharesModules) inherited = perTest[id];
    }
  }
  return { status: "complete", tests: results, mutantCoverage: stryker.mutantCoverage };
}

function testFiles() {
  return filesIn("test").filter(
    (file) => file.endsWith(".test.ts") && INCLUDED.test(file) && !SLOW.test(file),
  );
}

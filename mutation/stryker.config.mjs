// `npm run mutate` mutates the bash parser. `PART` in the environment names another of parts.mjs.
import { PART } from "./parts.mjs";

export default {
  mutate: PART.files,
  testRunner: "vitest",
  plugins: [import.meta.resolve("@stryker-mutator/vitest-runner")],
  vitest: { configFile: "mutation/vitest.config.mjs", related: false },
  // Such a mutant is in a constant, and needs a run of all the tests.
  ignoreStatic: true,
  ignorePatterns: ["bench", "integration", "generated", "mutation/generated"],
  tempDirName: "mutation/generated/sandbox",
  reporters: ["clear-text", "progress-append-only", "html"],
  clearTextReporter: { reportTests: false, logTests: false },
  htmlReporter: { fileName: "mutation/generated/report.html" },
  disableTypeChecks: false,
  timeoutMS: 1500,
};

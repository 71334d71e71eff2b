import { defineConfig } from "vitest/config";

/** These replace modules, so each needs a fresh set. The others share one, which saves minutes. */
const WITH_MOCKS = [
  "test/effects/errors.test.ts",
  "test/hosts/{adapters,approvals,hook,log}.test.ts",
  "test/packs/use.test.ts",
  "test/suggest/suggest.test.ts",
];

/** These start many programs, or a compiler or the solver many times. `npm run test:slow` runs them, as CI does. */
const SLOW = [
  "test/cli/*.test.ts",
  "test/docs-samples.test.ts",
  "test/emit/{lint,types}.test.ts",
  "test/hosts/machine.test.ts",
  "test/machine/real-searches.test.ts",
  "test/properties/analysis.test.ts",
  "test/properties/budget.test.ts",
  "test/properties/extended.test.ts",
  "test/properties/extended-analysis.test.ts",
  "test/review/extended-analysis.test.ts",
  "test/real-{programs,shells}/*.test.ts",
];

const project = (name, settings) => ({
  test: { name, testTimeout: 120_000, hookTimeout: 120_000, ...settings },
});

export default defineConfig({
  test: {
    globalSetup: "test/support/global-setup.ts",
    maxWorkers: "100%",
    projects: [
      project("shared", {
        include: ["test/**/*.test.ts"],
        exclude: [...WITH_MOCKS, ...SLOW],
        isolate: false,
      }),
      project("mocked", { include: WITH_MOCKS }),
      project("slow", { include: SLOW, isolate: false }),
    ],
  },
});

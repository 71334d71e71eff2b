import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, onTestFinished, test } from "vitest";
import { compile } from "../../src/index.js";
import { asTable, sourceOf } from "../support/modules.js";

const read = (file) => [sourceOf(readFileSync(file, "utf8"))];
const AGENT = read("bench/workloads/agent-25.rules.yaml");
const MODULES = {
  rulebook: [read("examples/refunds/refunds.rulebook.yaml")],
  exact: [AGENT],
  table: [asTable(AGENT)],
  network: [read("golden/network/policy.yaml")],
  // Its helpers are many, and `npm run lint` has put the templates to the same preset.
  hardened: [AGENT, { hardened: true, runtimeImport: "./hardened.runtime.js" }],
};

test("emitted TypeScript passes typescript-eslint's strict preset, with types", async () => {
  const folder = resolve("generated/lint");
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, [sources, options]] of Object.entries(MODULES)) {
    const { code, runtime } = await compile(sources, options);
    writeFileSync(`${folder}/${name}.ts`, code);
    if (runtime) writeFileSync(`${folder}/${name}.runtime.ts`, runtime);
  }
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    target: "ES2022",
    types: [],
  };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }));

  const parserOptions = { projectService: true, tsconfigRootDir: folder };
  const baseConfig = [
    ...tseslint.configs.strictTypeChecked,
    { languageOptions: { parserOptions } },
  ];
  const eslint = new ESLint({ cwd: folder, overrideConfigFile: true, baseConfig });
  const results = await eslint.lintFiles(Object.keys(MODULES).map((name) => `${name}.ts`));
  expect(results).toHaveLength(Object.keys(MODULES).length);
  const problems = results.flatMap(({ source, messages }) =>
    messages.map(({ ruleId, line }) => `${ruleId}: ${source.split("\n")[line - 1].trim()}`),
  );
  expect(problems).toEqual([]);
});

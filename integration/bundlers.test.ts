import { symlinkSync } from "node:fs";
import * as esbuild from "esbuild";
import { rollup, watch as watchRollup } from "rollup";
import ts from "../node_modules/typescript/lib/typescript.js";
import * as vite from "vite";
import { describe, expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import forEsbuild from "../dist/src/plugins/esbuild.js";
import forRollup from "../dist/src/plugins/rollup.js";
import forVite from "../dist/src/plugins/vite.js";
import forWebpack from "../dist/src/plugins/webpack.js";
import { workspace } from "../test/support/cli.js";
import { FEES, RATES } from "../test/support/fees.js";
import { json, rulebookOf } from "../test/support/modules.js";
import { typeErrors } from "../test/support/type-check.js";

const RULES = "rules:\n  - action: deny\n    reason: No rm\n    match: { argv: { command: rm } }\n";
const MAIN = `import { decide } from "./agent.rules.yaml";
import { decide as approve } from "./orders.rulebook.json";
console.log(decide({ tool: "bash", arguments: { command: "sudo rm a" } }).action, approve({ a: 1 }).action);
`;
const project = (rules = RULES) =>
  workspace({
    "main.mjs": MAIN,
    "agent.rules.yaml": rules,
    "orders.rulebook.json": json(rulebookOf([{ field: "a", operator: "exists" }])),
  });

const feesProject = (rates = RATES) =>
  workspace({
    "main.mjs": `import { decide } from "./pay/fees.rulebook.yaml";
console.log(decide({ tier: "basic", total: 1 }).facts.rate.percent);`,
    "pay/fees.rulebook.yaml": FEES,
    "pay/rates.csv": rates,
  });

const OPTIONS = { hardened: true };
const esbuildOptions = (path) => ({
  entryPoints: [path("main.mjs")],
  outfile: path("out/main.mjs"),
  bundle: true,
  format: "esm",
  logLevel: "silent",
  plugins: [forEsbuild(OPTIONS)],
});
const rollupOptions = (path) => ({
  input: path("main.mjs"),
  output: { file: path("out/main.mjs") },
  plugins: [forRollup(OPTIONS)],
});
const viteOptions = (path, watch) => ({
  root: path("."),
  configFile: false,
  logLevel: "silent",
  plugins: [forVite(OPTIONS)],
  build: {
    outDir: "out",
    watch,
    lib: { entry: path("main.mjs"), formats: ["es"], fileName: () => "main.mjs" },
  },
});
const webpackCompiler = (path, more) =>
  webpack({
    mode: "production",
    entry: path("main.mjs"),
    output: { path: path("out"), filename: "main.mjs" },
    plugins: [forWebpack(OPTIONS)],
    ...more,
  });

/** `watch` resolves to something with `close`. */
const BUNDLERS = {
  esbuild: {
    build: (path) => esbuild.build(esbuildOptions(path)),
    async watch(path) {
      const context = await esbuild.context(esbuildOptions(path));
      await context.watch();
      return { close: () => context.dispose() };
    },
  },
  rollup: {
    build: async (path) => (await rollup(rollupOptions(path))).write(rollupOptions(path).output),
    watch: (path) => watchRollup(rollupOptions(path)),
  },
  vite: {
    build: (path) => vite.build(viteOptions(path)),
    watch: (path) => vite.build(viteOptions(path, {})),
  },
  webpack: {
    build: (path, more) =>
      new Promise((done, fail) =>
        webpackCompiler(path, more).run((error, stats) =>
          error || stats.hasErrors() ? fail(error ?? stats.compilation.errors[0]) : done(),
        ),
      ),
    watch(path) {
      const watching = webpackCompiler(path).watch({}, () => {});
      return { close: () => new Promise((done) => watching.close(done)) };
    },
  },
};

const printedBy = (run) =>
  expect.poll(() => run(process.execPath, ["out/main.mjs"]).stdout, {
    timeout: 60_000,
    interval: 300,
  });

describe.each(Object.entries(BUNDLERS))("%s", (_, { build, watch }) => {
  test("bundles both formats, and writes their types", async () => {
    const { path, run, read } = project();
    await build(path);
    expect(run(process.execPath, ["out/main.mjs"]).stdout).toBe("deny r0\n");
    const types = Object.fromEntries(
      ["agent.rules.d.yaml.ts", "orders.rulebook.d.json.ts"].map((name) => [name, read(name)]),
    );
    const use = `${MAIN}// @ts-expect-error a call needs a tool\ndecide({});`;
    const options = { allowArbitraryExtensions: true, module: ts.ModuleKind.Preserve };
    expect(typeErrors({ ...types, "main.ts": use }, options)).toEqual([]);
  });

  test("fails at the policy's own line", async () => {
    await expect(build(project(RULES.replace("argv", "argz")).path)).rejects.toThrow(
      /agent\.rules\.yaml:4:14: error/,
    );
  });

  test("builds again when the policy changes", async () => {
    const { path, run, write } = project();
    const watcher = await watch(path);
    onTestFinished(() => watcher.close());
    await printedBy(run).toBe("deny r0\n");
    write("agent.rules.yaml", RULES.replace("deny", "allow"));
    await printedBy(run).toBe("passthrough r0\n");
  });

  test.each([
    [RATES.replace("gold", "glod"), /rates\.csv:2:1: error: in the column `tier`/],
    [Buffer.from("mcc,then x\nü,1", "latin1"), /rates\.csv:2:1: error: the text is not UTF-8/],
  ])("fails at a table's own line: case %#", async (rates, error) => {
    await expect(build(feesProject(rates).path)).rejects.toThrow(error);
  });

  test("builds again when a table changes", async () => {
    const { path, run, write } = feesProject();
    const watcher = await watch(path);
    onTestFinished(() => watcher.close());
    await printedBy(run).toBe("3\n");
    write("pay/rates.csv", RATES.replace("3", "4"));
    await printedBy(run).toBe("4\n");
  });
});

test.each([
  ["a policy", project, "agent.rules.yaml", "No rm"],
  ["a table", () => feesProject("then percent\nNo fee"), "pay/rates.csv", "No fee"],
])(
  "Vite's dev server serves %s, and its new version after a change",
  async (_, made, file, said) => {
    const { path, write, read } = made();
    const server = await vite.createServer({
      ...viteOptions(path),
      server: { host: "127.0.0.1", port: 0 },
    });
    onTestFinished(() => server.close());
    const [base] = (await server.listen()).resolvedUrls.local;
    const text = async (url) => (await fetch(new URL(url, base))).text();
    const [, url] = /from "(.*yaml.*)"/.exec(await text("/main.mjs"));
    expect(await text(url)).toContain(said);
    write(file, read(file).replace(said, "Reworded"));
    await expect.poll(() => text(url), { timeout: 30_000 }).toContain("Reworded");
  },
);

test.each(["esbuild", "vite", "webpack"])("%s still reads other JSON as JSON", async (name) => {
  const { path, run, write } = project();
  write("data.json", '{ "rules": 7 }');
  write("main.mjs", `import data from "./data.json"; console.log(data.rules);\n${MAIN}`);
  await BUNDLERS[name].build(path);
  expect(run(process.execPath, ["out/main.mjs"]).stdout).toBe("7\ndeny r0\n");
});

test("types are not written through a link to a data file", async () => {
  const { path, read } = project();
  symlinkSync("agent.rules.yaml", path("agent.rules.d.yaml.ts"));
  await BUNDLERS.esbuild.build(path);
  expect(read("agent.rules.yaml")).toBe(RULES);
});

const asText = (clause) => `import text from ${clause}; console.log(text);`;
const asUrl = (url) => `console.log(await (await fetch(${url})).text());`;
const NEW_URL = 'new URL("./agent.rules.yaml", import.meta.url)';

test.each([
  ["webpack", asText('"./agent.rules.yaml?raw"')],
  ["webpack", asText('"./agent.rules.yaml#raw"')],
  ["webpack", asText('"./agent.rules.yaml" with { type: "text" }')],
  ["webpack", asText('"./text-loader.cjs!./agent.rules.yaml"')],
  ["webpack", `import url from "./agent.rules.yaml?inline"; ${asUrl("url")}`],
  ["webpack", asUrl(NEW_URL)],
  ["vite", asText('"./agent.rules.yaml?raw"')],
  ["vite", `import url from "./agent.rules.yaml?url"; ${asUrl("url")}`],
  ["vite", asUrl(NEW_URL)],
  ["esbuild", asText('"./agent.rules.yaml" with { type: "text" }')],
])("%s gives the file itself, beside its module, for %s", async (name, use) => {
  const { path, run, write } = project();
  write("text-loader.cjs", "module.exports = (text) => `export default ${JSON.stringify(text)}`;");
  write("main.mjs", `${use}\n${MAIN}`);
  const rules = [
    { resourceQuery: /raw/, type: "asset/source" },
    { resourceFragment: /raw/, type: "asset/source" },
    { resourceQuery: /inline/, type: "asset/inline" },
    { dependency: "url", type: "asset/inline" },
  ];
  const output = { path: path("out"), filename: "main.mjs", module: true, publicPath: "" };
  await BUNDLERS[name].build(path, {
    module: { rules },
    output,
    experiments: { outputModule: true },
  });
  expect(run(process.execPath, ["out/main.mjs"]).stdout).toBe(`${RULES}\ndeny r0\n`);
});

test("Vite bundles a worker's policy with the plugin in worker.plugins", async () => {
  const { path, run, write, list } = project();
  write("worker.mjs", MAIN);
  write("main.mjs", 'new Worker(new URL("./worker.mjs", import.meta.url), { type: "module" });');
  await vite.build({ ...viteOptions(path), worker: { plugins: () => [forVite(OPTIONS)] } });
  const [worker] = list("out/assets");
  expect(run(process.execPath, [`out/assets/${worker}`]).stdout).toBe("deny r0\n");
});

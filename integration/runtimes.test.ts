import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { EdgeVM } from "@edge-runtime/vm";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { compile } from "../dist/src/index.js";
import { jsonLines, workspace } from "../test/support/cli.js";
import { startWorker } from "./workerd.mjs";

const CASES = readdirSync("golden");
const read = (name, file) => readFileSync(`golden/${name}/${file}`, "utf8");
const expected = CASES.map((name) => jsonLines(read(name, "decisions.jsonl")));

/** A case that is split has no committed file of helpers, so each is compiled here. */
const RUNTIMES = {};
for (const name of CASES.filter((each) => existsSync(`golden/${each}/options.json`))) {
  const options = { ...JSON.parse(read(name, "options.json")), target: "js" };
  const { runtime } = await compile(
    [{ path: "policy.yaml", text: read(name, "policy.yaml") }],
    options,
  );
  if (runtime) RUNTIMES[`${name}/module.runtime.js`] = runtime;
}

/** A folder with the committed golden modules, and a script that ends by using `decideAll`. */
function project(ending) {
  const files = { ...RUNTIMES };
  const imports = CASES.map((name, at) => {
    const module = readdirSync(`golden/${name}`).find((file) => /^module\.[jt]s$/.test(file));
    files[`${name}/${module}`] = read(name, module);
    return `import * as m${at} from "./${name}/${module}";`;
  });
  const runs = CASES.map(
    (name, at) => `run(m${at}, ${JSON.stringify(jsonLines(read(name, "inputs.jsonl")))})`,
  );
  const main = `${imports.join("\n")}
    const run = (module, lines) => Promise.all(lines.flatMap(Object.entries).map(([fn, input]) => module[fn](input)));
    const decideAll = async () => JSON.stringify(await Promise.all([${runs}]));
    ${ending}`;
  return workspace({ ...files, "main.mjs": main });
}

test("workerd gives the golden decisions", async () => {
  const { path } = project(
    "export default { fetch: async () => new Response(await decideAll()) };",
  );
  const { worker, url } = await startWorker(path("main.mjs"));
  onTestFinished(() => worker.dispose());
  expect(await (await fetch(url)).json()).toEqual(expected);
});

test("the Vercel edge VM gives the golden decisions", async () => {
  const { path } = project("globalThis.answer = decideAll();");
  const [{ text }] = buildSync({
    entryPoints: [path("main.mjs")],
    bundle: true,
    write: false,
  }).outputFiles;
  expect(JSON.parse(await new EdgeVM().evaluate(`${text}; answer`))).toEqual(expected);
});

test.each([
  ["deno", ["run", "--no-remote", "main.mjs"]],
  ["bun", ["--no-install", "main.mjs"]],
])("%s gives the golden decisions, from the files as they are", (runtime, args) => {
  const { run } = project("console.log(await decideAll());");
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  const { stdout, stderr } = run(resolve(`integration/node_modules/.bin/${runtime}`), args, {
    env,
  });
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual(expected);
});

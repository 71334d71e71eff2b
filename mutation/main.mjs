import fs from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { fileURLToPath } from "node:url";
import { Stryker } from "@stryker-mutator/core";
import { isDetected, summarise } from "./report.mjs";

const USAGE = `Usage: npm run mutate -- PART [--full] [--concurrency N]
PART: lower, optimise, emit, interpreter, templates, or a folder, file or file:10-20 in one`;
const PROJECT_FILES = ["src", "templates", "test", "golden", "examples", "schemas", "assets"];

const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "..");
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    full: { type: "boolean" },
    concurrency: { type: "string", default: "2" },
  },
});
const [part = "", lines] = (positionals[0] ?? "").split(":");
const path = [`src/${part}`, part].find((name) => fs.existsSync(join(root, name)));
if (positionals.length !== 1 || !path || (lines && !path.endsWith(".ts"))) {
  console.error(USAGE);
  process.exit(2);
}
const range = lines ? `:${lines.includes("-") ? lines : `${lines}-${lines}`}` : "";
const name = (path.replace(/^src\/|\/$|\.ts$/g, "") + range).replace(/[/:]/g, "-");
const output = join(here, "generated", name);

/** The run reads a copy, so that work on the project can go on meanwhile. */
function copyProject() {
  fs.rmSync(output, { recursive: true, force: true });
  for (const file of [...PROJECT_FILES, "package.json", "dist/validators.js"]) {
    const filter = (source) => !source.endsWith("node_modules");
    fs.cpSync(join(root, file), join(output, file), { recursive: true, filter });
  }
  fs.symlinkSync(join(root, "node_modules"), join(output, "node_modules"), "junction");
  fs.writeFileSync(join(output, "import.mjs"), "export default (name) => import(name);\n");
}

/** Stryker would also reuse survivors, though a stronger test of the same name may kill them. */
function keepOnlyKills(file) {
  if (values.full) fs.rmSync(file, { force: true });
  if (!fs.existsSync(file)) return;
  const report = JSON.parse(fs.readFileSync(file, "utf8"));
  for (const entry of Object.values(report.files)) entry.mutants = entry.mutants.filter(isDetected);
  fs.writeFileSync(file, JSON.stringify(report));
}

copyProject();
keepOnlyKills(`${output}.json`);
process.chdir(output);
process.env.MUTATION_PROJECT = output;
try {
  const mutants = await new Stryker({
    mutate: [path.endsWith(".ts") ? path + range : join(path, "**/*.ts")],
    plugins: [join(here, "runner.mjs")],
    testRunner: "resident",
    coverageAnalysis: "perTest",
    concurrency: Number(values.concurrency),
    incremental: true,
    incrementalFile: `${output}.json`,
    reporters: ["progress-append-only"],
    disableTypeChecks: false,
    // Only a backstop: the runner times each test.
    timeoutMS: 300_000,
    dryRunTimeoutMinutes: 20,
    warnings: { slow: false },
  }).runMutationTest();
  const { score, list } = summarise(mutants);
  fs.writeFileSync(`${output}.txt`, `${score}\n${list}`);
  console.log(`${score}\nNot killed: mutation/generated/${name}.txt`);
} finally {
  process.chdir(root);
  fs.rmSync(output, { recursive: true, force: true });
}

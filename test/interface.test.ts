import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./support/cli.js";
import { compiled, rulebookOf, sourceOf } from "./support/modules.js";

// Users' programs rely on all of these. Add to the lists; never take away.

const EXPORTS = {
  ".": ["PolicyError", "check", "compile", "diff", "fileStore", "interpret"],
  "./machine": ["machine"],
  "./requests": ["StoreError", "d1Store", "decideOnce", "handleRequest", "memoryStore"],
  "./vite": ["default"],
  "./rollup": ["default"],
  "./esbuild": ["default"],
  "./webpack": ["default"],
};

const READING = "--hardened --no-hardened --pattern-mode --case-insensitive-paths --programs";
const FLAGS = {
  compile: `${READING} --output --target --split --check --watch --hook --config`,
  eval: `${READING} --input --connection --record --explain --format`,
  check: `${READING} --config --format`,
  test: `${READING} --config --cases --update --coverage --min-coverage`,
  diff: `${READING} --format --to-hardened --replay --base --config --fail-on`,
  verify: `${READING} --module --runs --seed --record --input`,
  report: `${READING} --output --cases --before`,
  request: "--store",
  init: "--rulebook",
  packs: "",
  suggest: `${READING} --config --most`,
  install: "--user --managed --check --config",
  uninstall: "--user --config",
  why: "--host --tool --config",
  approve: "",
  import: "--from --action --subdomains --no-subdomains --output",
};

test.each(Object.entries(EXPORTS))("policyc exports %s", async (path, names) => {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(Object.keys(await import(resolve(exports[path].default))).sort()).toEqual(names);
});

test.each(Object.entries(FLAGS))("policyc %s has its flags", (command, flags) => {
  const listed = workspace()
    .policyc(`${command} --help`)
    .stdout.match(/(?<=^ {2}(?:-\w, )?)--[\w-]+/gm);
  expect(listed.join(" ")).toBe(`${flags} --help`.trim());
});

test("generated modules export these names, and nothing else", async () => {
  const exportsOf = async (policy) => Object.keys(await compiled([sourceOf(policy)]));
  expect(await exportsOf("")).toEqual(["decide", "decideConnection"]);
  expect(await exportsOf(rulebookOf([{ field: "a", operator: "exists" }]))).toEqual([
    "decide",
    "hash",
    "id",
    "record",
    "version",
  ]);
});

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import opa from "@open-policy-agent/opa-wasm";
import { scratchDirectory } from "../lib/processes.mjs";
import { entryModule } from "./support/entry.mjs";
import { comparisons, fold, quote, regexOf } from "./support/translate.mjs";

export const name = "opa-wasm";
export const packageName = "@open-policy-agent/opa-wasm";

export const unavailable = () =>
  spawnSync("opa", ["version"]).error ? "no `opa` on the PATH" : undefined;

export function load(file) {
  const policy = opa.loadPolicySync(readFileSync(new URL(file, import.meta.url)));
  return (facts) => policy.evaluate(facts)[0].result;
}

function rego(conditions) {
  const helpers = [];
  // Rego says "or" with several bodies of one rule.
  const helper = (bodies) => {
    const id = `holds_${helpers.length}`;
    helpers.push(bodies.map((body) => `${id} if { ${body} }`).join("\n"));
    return id;
  };
  const call = (key) => (field, value) => `${key}(input.${field}, ${quote(value)})`;
  const dialect = {
    all: (parts) => parts.join("; "),
    any: helper,
    not: (part) => `not ${helper([part])}`,
    ...comparisons((field) => `input.${field}`),
    in: (field, values) => `input.${field} in {${values.map(quote).join(", ")}}`,
    contains: (field, value) => `${quote(value)} in input.${field}`,
    prefix: call("startswith"),
    suffix: call("endswith"),
    substring: call("contains"),
    // Regexes are costly here, so plain searches rule out most texts first.
    pieces: (field, pieces) =>
      dialect.all([
        ...pieces.filter(Boolean).map((piece) => dialect.substring(field, piece)),
        `regex.match(${quote(regexOf(pieces))}, input.${field})`,
      ]),
  };
  const branches = conditions.map(
    (condition, index) => `${index} if { ${fold(condition, dialect)} }`,
  );
  const chain = `rule := ${[...branches, conditions.length].join(" else := ")}`;
  return ["package policy", "import rego.v1", chain, ...helpers].join("\n\n");
}

export function build(task) {
  const cwd = scratchDirectory();
  writeFileSync(join(cwd, "policy.rego"), rego(task.conditions));
  execFileSync("opa", ["build", "-t", "wasm", "-O", "1", "-e", "policy/rule", "policy.rego"], {
    cwd,
  });
  execFileSync("tar", ["-xzf", "bundle.tar.gz"], { cwd, stdio: "pipe" });
  return {
    entry: entryModule(import.meta.url, task, "policy.wasm"),
    assets: { "policy.wasm": readFileSync(join(cwd, "policy.wasm")) },
  };
}

import { readFileSync } from "node:fs";
import cedar from "@cedar-policy/cedar-wasm/nodejs";
import { entryModule } from "./support/entry.mjs";
import { comparisons, connectives, fold, quote } from "./support/translate.mjs";

export const name = "cedar-wasm";
export const packageName = "@cedar-policy/cedar-wasm";

export function load(policies) {
  const parsed = cedar.preparsePolicySet("policy", { staticPolicies: { ...policies } });
  if (parsed.type !== "success") throw new Error(JSON.stringify(parsed.errors));
  const [principal, action, resource] = ["User", "Action", "Resource"].map((type) => ({
    type,
    id: "any",
  }));
  return (context) => {
    const request = {
      principal,
      action,
      resource,
      context,
      entities: [],
      preparsedPolicySetId: "policy",
    };
    // Cedar has no rule order. It names every policy that holds, and the lowest number is taken.
    const { reason } = cedar.statefulIsAuthorized(request).response.diagnostics;
    return Math.min(policies.length, ...reason);
  };
}

export function build(task) {
  const like = (field, pieces) => `context.${field} like ${quote(pieces.join("*"))}`;
  const dialect = {
    ...connectives(),
    ...comparisons((field) => `context.${field}`),
    in: (field, values) => `${quote(values)}.contains(context.${field})`,
    contains: (field, value) => `context.${field}.contains(${quote(value)})`,
    prefix: (field, value) => like(field, [value, ""]),
    suffix: (field, value) => like(field, ["", value]),
    substring: (field, value) => like(field, ["", value, ""]),
    pieces: like,
  };
  const policies = task.conditions.map(
    (condition) => `permit (principal, action, resource) when { ${fold(condition, dialect)} };`,
  );
  const wasm = new URL("cedar_wasm_bg.wasm", import.meta.resolve(`${packageName}/nodejs`));
  return {
    entry: entryModule(import.meta.url, task, policies),
    assets: { "cedar_wasm_bg.wasm": readFileSync(wasm) },
  };
}

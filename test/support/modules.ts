import { expect } from "vitest";
import { compile, interpret, PolicyError } from "../../src/index.js";

/** A source from a text, or from a value written as JSON. */
export function sourceOf(policy, path = "policy.yaml") {
  return { path, text: typeof policy === "string" ? policy : json(policy) };
}

/** `JSON.stringify` alone would drop the sign of `-0`. */
export function json(value) {
  const marked = JSON.stringify(value, (_, item) => (Object.is(item, -0) ? "negative zero" : item));
  return marked.replaceAll('"negative zero"', "-0.0");
}

export function importCode(code) {
  return import(
    /* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`
  );
}

export async function compiled(sources, options = {}) {
  return importCode((await compile(sources, { ...options, target: "js" })).code);
}

/** The same policy with so many more rules, all turned off, that its module is a table. */
export function asTable(sources) {
  const unused = { action: "ask", reason: "Unused", enabled: false };
  return [...sources, sourceOf({ rules: Array(1000).fill(unused) }, "unused.yaml")];
}

/** The module's functions, each of which also checks that the interpreter says the same. */
export async function bothEngines(policy, options = {}) {
  const sources = Array.isArray(policy) ? policy : [sourceOf(policy)];
  const module = await compiled(sources, options);
  const reference = interpret(sources, options);
  const agreed = (name) => (input) => {
    const answer = module[name](input);
    expect(answer, `${name} disagrees with the interpreter`).toEqual(reference[name](input));
    return answer;
  };
  const record = async (input) => {
    const answer = await module.record(input);
    expect(answer).toEqual(await reference.record(input));
    return answer;
  };
  return { decide: agreed("decide"), decideConnection: agreed("decideConnection"), record };
}

/** The diagnostics of a policy that must be refused. */
export function errorsOf(policy, options = {}) {
  try {
    interpret(Array.isArray(policy) ? policy : [sourceOf(policy)], options);
  } catch (error) {
    if (error instanceof PolicyError) return error.diagnostics;
    throw error;
  }
  throw new Error("The policy was accepted");
}

export const rule = (action, match = {}, more = {}) => ({ match, action, reason: action, ...more });
export const bash = (command, more = {}) => ({ tool: "bash", arguments: { command }, ...more });

export const outcome = (name) => ({
  decision: "yes",
  verdict: "FINE",
  action: name,
  reason_code: "BECAUSE",
});

/** A rulebook whose rules are named `r0`, `r1` and so on, from conditions. */
export function rulebookOf(conditions, more = {}) {
  return {
    schema_version: "rulebook_v1",
    rulebook_id: "sample",
    version: "1",
    rules: conditions.map((condition, at) => ({
      rule_id: `r${at}`,
      condition,
      outcome: outcome(`r${at}`),
    })),
    default_outcome: outcome("default"),
    ...more,
  };
}

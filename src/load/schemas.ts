import * as validators from "#validators";
import type { Problem } from "../diagnostics/problem.js";
import { schemaProblems } from "./schema-problems.js";

/** Checks a value against one of the schemas that the package ships. */
export function checkSchema(name: keyof typeof validators, value: unknown): Problem[] {
  const validate = validators[name];
  return validate(value) ? [] : schemaProblems(validate.errors ?? [], value);
}

import { createRequire } from "node:module";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Problem } from "../diagnostics/problem.js";
import { schemaProblems } from "./schema-problems.js";

const ajv = new Ajv2020({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  strictTypes: false,
  // A test checks the schemas themselves, which would take longer here than checking a policy.
  validateSchema: false,
  meta: false,
  keywords: ["patternErrorMessage"],
});

/** Checks a value against one of the schemas that the package ships. */
export function checkSchema(name: string, value: unknown): Problem[] {
  const schema = createRequire(import.meta.url)(`policyc/schemas/${name}.schema.json`) as object;
  const validate = ajv.compile(schema);
  return validate(value) ? [] : schemaProblems(validate.errors ?? [], value);
}

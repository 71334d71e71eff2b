// `scripts/build-validators.mjs` writes the module, with one export for each file in `schemas/`.
import type { ValidateFunction } from "ajv";

export const cases: ValidateFunction;
export const config: ValidateFunction;
export const extendedRulebook: ValidateFunction;
export const program: ValidateFunction;
export const request: ValidateFunction;
export const ruleFile: ValidateFunction;
export const rulebook: ValidateFunction;

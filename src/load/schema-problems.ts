import type { ErrorObject } from "ajv";
import type { Problem, ValuePath } from "../diagnostics/problem.js";
import { counted, orList, quoted } from "../diagnostics/wording.js";
import { didYouMean } from "./suggest.js";

/** The parameters of ajv's errors, of which each keyword sets a few. */
interface Params {
  additionalProperty: string;
  missingProperty: string;
  type: string | string[];
  allowedValues: (string | number)[];
  allowedValue: string | number;
  limit: number;
}

interface Schema {
  properties?: Record<string, unknown>;
  /** Says what a `pattern` means. Editors show it too. */
  patternErrorMessage?: string;
}

const TYPE_NAMES: Record<string, string> = {
  string: "a text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a mapping",
};

/** Puts ajv's errors into the words of someone who wrote the file, one problem for each value. */
export function schemaProblems(errors: ErrorObject[], root: unknown): Problem[] {
  const blamed = new Set<string>();
  const misspelt = new Set<string>();
  for (const error of errors.filter(({ keyword }) => keyword === "additionalProperties")) {
    misspelt.add(`${error.instancePath} ${unknownKey(error, []).hint ?? ""}`);
  }
  return errors.flatMap((error): Problem[] => {
    const { keyword, instancePath } = error;
    const at = valuePathOf(instancePath, root);
    if (keyword === "if") return [];
    if (keyword === "additionalProperties") return [unknownKey(error, at)];
    if (keyword === "required") {
      const key = quoted((error.params as Params).missingProperty);
      if (misspelt.has(`${instancePath} did you mean ${key}?`)) return [];
      return [{ code: "missing-key", message: `${nameOf(at)} has no ${key}`, at, inKey: true }];
    }
    if (blamed.has(instancePath)) return [];
    blamed.add(instancePath);
    const { code, fault, hint } = valueFault(error);
    return [{ code, message: `${nameOf(at)} ${fault}`, at, hint }];
  });
}

function unknownKey({ params, parentSchema }: ErrorObject, at: ValuePath): Problem {
  const key = (params as Params).additionalProperty;
  const known = Object.keys((parentSchema as Schema).properties ?? {});
  return {
    code: "unknown-key",
    message: `${nameOf(at)} takes no key ${quoted(key)}`,
    at: [...at, key],
    inKey: true,
    hint: didYouMean(key, known) ?? `it takes ${orList(known.map(quoted))}`,
  };
}

type ValueFault = Pick<Problem, "code" | "hint"> & { fault: string };

function valueFault({ keyword, params, data, parentSchema, message }: ErrorObject): ValueFault {
  const { type, allowedValues, allowedValue, limit } = params as Params;
  const invalid = (fault: string): ValueFault => ({ code: "invalid-value", fault });
  switch (keyword) {
    case "type":
      return wrongType([type].flat(), data);
    case "const":
    case "enum": {
      const choices = keyword === "enum" ? allowedValues : [allowedValue];
      const hint = typeof data === "string" ? choiceHint(data, choices) : undefined;
      return { ...invalid(`must be ${orList(choices.map(quoted))}, not ${shown(data)}`), hint };
    }
    case "minLength":
    case "minItems":
      return { code: "empty-value", fault: "is empty" };
    case "pattern":
      if (String(data).trim() === "") return { code: "empty-value", fault: "is blank" };
      return invalid(`${(parentSchema as Schema).patternErrorMessage ?? ""}, not ${shown(data)}`);
    case "maxLength":
      return { code: "over-limit", fault: `has more than ${counted(limit, "character")}` };
    case "maxItems":
      return { code: "over-limit", fault: `has more than ${counted(limit, "item")}` };
    default:
      return invalid(message ?? "is not valid");
  }
}

function choiceHint(written: string, choices: (string | number)[]): string | undefined {
  if (choices.includes(Number(written))) return `write ${quoted(Number(written))}, without quotes`;
  return didYouMean(
    written,
    choices.filter((choice) => typeof choice === "string"),
  );
}

function wrongType(types: string[], value: unknown): ValueFault {
  const wanted = orList(types.flatMap((type) => TYPE_NAMES[type] ?? []));
  const fault = `must be ${wanted}, ${value === null ? "but has no value" : `not ${shown(value)}`}`;
  let hint: string | undefined;
  if (value === null) hint = "give it a value or remove it; `~`, `null` and `#…` need quotes";
  else if (types.includes("string") && typeof value !== "object") hint = `quote ${quoted(value)}`;
  else if (types.includes("boolean") && typeof value === "string") {
    hint = "write `true` or `false`, without quotes";
  }
  return { code: "wrong-type", fault, hint };
}

function shown(value: unknown): string {
  if (typeof value !== "object" || value === null) return quoted(value);
  return Array.isArray(value) ? "a list" : "a mapping";
}

function nameOf(at: ValuePath): string {
  const [last, before] = at.toReversed();
  if (last === undefined) return "the top level";
  if (typeof last === "string") return quoted(last);
  return before === "rules" ? "this rule" : `this entry of ${quoted(before ?? "the list")}`;
}

function valuePathOf(pointer: string, root: unknown): ValuePath {
  let value = root;
  return pointer
    .split("/")
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
      const step = Array.isArray(value) ? Number(key) : key;
      value = (value as Record<string, unknown>)[key];
      return step;
    });
}

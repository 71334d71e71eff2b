import { isObject, ownValue } from "../values.js";

const isTextValue = (value: unknown) => typeof value === "string";
const isListOfTexts = (value: unknown) => Array.isArray(value) && value.every(isTextValue);

const INPUT_FIELDS: Record<string, [test: (value: unknown) => boolean, wanted: string]> = {
  cwd: [isTextValue, "a text"],
  platform: [isTextValue, "a text"],
  agents: [isListOfTexts, "a list of texts"],
  ips: [isListOfTexts, "a list of texts"],
  port: [Number.isInteger, "a whole number"],
  env: [(env) => isObject(env) && Object.values(env).every(isTextValue), "an object of texts"],
};

/** A module would answer any JSON, but for a mistyped input the answer would mislead. */
export function inputFault(value: unknown, shape: "call" | "connection"): string | undefined {
  const key = shape === "call" ? "tool" : "host";
  if (!isTextValue(ownValue(value, key)))
    return `a ${shape} is an object whose \`${key}\` is a text`;
  const [name, [, wanted] = []] =
    Object.entries(INPUT_FIELDS).find(([field, [test]]) => {
      const given = ownValue(value, field) ?? undefined;
      return given !== undefined && !test(given);
    }) ?? [];
  return name && wanted && `\`${name}\` must be ${wanted}`;
}

import { isObject, ownValue } from "../../templates/values.js";

const isText = (value: unknown) => typeof value === "string";
const isTextList = (value: unknown) => Array.isArray(value) && value.every(isText);

const FIELDS: Record<string, [test: (value: unknown) => boolean, wanted: string]> = {
  cwd: [isText, "a text"],
  platform: [isText, "a text"],
  agents: [isTextList, "a list of texts"],
  ips: [isTextList, "a list of texts"],
  port: [Number.isInteger, "a whole number"],
  env: [(env) => isObject(env) && Object.values(env).every(isText), "an object of texts"],
};

/** A module would answer any JSON, but for a mistyped input the answer would mislead. */
export function inputFault(value: unknown, shape: "call" | "connection"): string | undefined {
  const key = shape === "call" ? "tool" : "host";
  if (!isText(ownValue(value, key))) return `a ${shape} is an object whose \`${key}\` is a text`;
  const [name, [, wanted] = []] =
    Object.entries(FIELDS).find(([field, [test]]) => {
      const given = ownValue(value, field) ?? undefined;
      return given !== undefined && !test(given);
    }) ?? [];
  return name && wanted && `\`${name}\` must be ${wanted}`;
}

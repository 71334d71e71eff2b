import { isObject, ownValue } from "../../templates/values.js";
import { Failure } from "./failure.js";
import type { Input } from "./inputs.js";
import { warn } from "./write.js";

export type InputShape = "call" | "connection" | "facts";

const isText = (value: unknown) => typeof value === "string";
const isTextList = (value: unknown) => Array.isArray(value) && value.every(isText);

const FIELDS: Record<string, [test: (value: unknown) => boolean, wanted: string]> = {
  cwd: [isText, "a text"],
  platform: [isText, "a text"],
  agents: [isTextList, "a list of texts"],
  ips: [isTextList, "a list of texts"],
  port: [Number.isInteger, "a whole number"],
  env: [isObject, "an object"],
};

/** A module would answer any JSON, but for a mistyped input the answer would mislead. */
export function checkInput({ value, place }: Input, shape: InputShape): void {
  const listHint = Array.isArray(value)
    ? "; put each input on a line of its own, with no list"
    : "";
  if (shape === "facts") {
    if (!isObject(value)) warn(`${place}: warning: not an object, so it counts as {}${listHint}`);
    return;
  }
  const key = shape === "call" ? "tool" : "host";
  if (!isText(ownValue(value, key))) {
    const hint =
      ownValue(value, "host") === undefined ? listHint : "; for a host, give --connection";
    throw new Failure(`${place}: a ${shape} is an object whose \`${key}\` is a text${hint}`);
  }
  for (const [name, [test, wanted]] of Object.entries(FIELDS)) {
    const field = ownValue(value, name) ?? undefined;
    if (field !== undefined && !test(field)) {
      throw new Failure(`${place}: \`${name}\` must be ${wanted}`);
    }
  }
}

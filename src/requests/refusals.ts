import { isObject, ownValue } from "../../templates/values.js";
import { pathText, type Problem, type ValuePath } from "../diagnostics/problem.js";
import { counted } from "../diagnostics/wording.js";
import { checkRulebook } from "../load/rulebook-checks.js";
import { checkSchema } from "../load/schemas.js";
import { LIMITS } from "../policy/limits.js";
import { RESERVED_KEYS } from "../policy/reserved-keys.js";

export interface Answer {
  status: number;
  body: object;
}

/** Why a request cannot be decided, if it cannot. The order of the checks is part of the format. */
export function refusalOf(request: unknown): Answer | undefined {
  const input = ownValue(request, "input");
  const mode = ownValue(input, "binding_mode");
  if (mode !== undefined && mode !== "direct_declarative_rulebook") {
    return { status: 422, body: { error: "RULEBOOK_BINDING_MODE_UNSUPPORTED" } };
  }
  const fault = unhashable(request);
  if (fault) return refused(400, "REQUEST_INVALID", [{ at: [], message: fault }]);

  const forbidden_fields = [
    ...Object.keys(isObject(input) ? input : {}).filter((key) => RESERVED_KEYS.has(key)),
    ...reservedIn(["context", "inputs"].reduce(ownValue, input), "context.inputs"),
  ];
  if (forbidden_fields.length > 0) {
    return { status: 422, body: { error: "RULEBOOK_OUTPUT_MATERIAL_FORBIDDEN", forbidden_fields } };
  }
  const outside = checkSchema("request", request);
  if (outside.length > 0) return refused(400, "REQUEST_INVALID", outside);
  const rulebook = ownValue(input, "rulebook");
  const inside = [...checkSchema("rulebook", rulebook), ...checkRulebook(rulebook)];
  return inside.length > 0 ? refused(422, "RULEBOOK_INVALID", inside, ["rulebook"]) : undefined;
}

export function refused(
  status: number,
  error: string,
  problems: Pick<Problem, "at" | "message">[],
  base: ValuePath = [],
): Answer {
  const errors = problems.map(({ at, message }) => ({
    field: pathText([...base, ...at]),
    message,
  }));
  return { status, body: { error, errors } };
}

function reservedIn(value: unknown, path: string): string[] {
  if (Array.isArray(value))
    return value.flatMap((item, index) => reservedIn(item, `${path}[${index}]`));
  return Object.entries(isObject(value) ? value : {}).flatMap(([key, item]) => [
    ...(RESERVED_KEYS.has(key) ? [`${path}.${key}`] : []),
    ...reservedIn(item, `${path}.${key}`),
  ]);
}

/** Looked for level by level, so that no depth or cycle can overflow the stack here or later. */
function unhashable(request: unknown): string | undefined {
  let size = 0;
  let level = [request];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > LIMITS.requestNesting)
      return `the request nests more than ${LIMITS.requestNesting} levels deep`;
    const next: unknown[] = [];
    for (const value of level) {
      if (["bigint", "function", "symbol"].includes(typeof value))
        return `JSON cannot hold a ${typeof value}`;
      size += typeof value === "string" ? value.length : 0;
      for (const key of keysOf(value)) {
        size += String(key).length + 1;
        if (size > LIMITS.requestLength) break;
        next.push((value as Record<string, unknown>)[key]);
      }
      if (size > LIMITS.requestLength)
        return `the request has more than ${counted(LIMITS.requestLength, "character")}`;
    }
    level = next;
  }
  return undefined;
}

/** A list gives its keys one at a time, so that a long one is refused without a text for each. */
function keysOf(value: unknown): Iterable<string | number> {
  if (Array.isArray(value)) return value.keys();
  return typeof value === "object" && value ? Object.keys(value) : [];
}

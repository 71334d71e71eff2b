import { isObject, ownValue } from "../../templates/values.js";
import { checkRulebook } from "../load/rulebook-checks.js";
import { checkSchema } from "../load/schemas.js";
import { RESERVED_KEYS } from "../policy/reserved-keys.js";
import { refused, type Answer } from "./answer.js";
import { unhashable } from "./unhashable.js";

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

function reservedIn(value: unknown, path: string): string[] {
  if (Array.isArray(value))
    return value.flatMap((item, index) => reservedIn(item, `${path}[${index}]`));
  return Object.entries(isObject(value) ? value : {}).flatMap(([key, item]) => [
    ...(RESERVED_KEYS.has(key) ? [`${path}.${key}`] : []),
    ...reservedIn(item, `${path}.${key}`),
  ]);
}

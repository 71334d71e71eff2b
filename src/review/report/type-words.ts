import { jsonText } from "../../diagnostics/wording.js";
import { isOptional, withoutUndefined, type ValueType } from "../../policy/value-type.js";

/** Such as `list of { price: integer, tag?: "new" or "used" }`. */
export function typeWords(type: ValueType): string {
  switch (type.kind) {
    case "literal":
      return jsonText(type.value);
    case "union":
      return type.of.map(typeWords).join(" or ");
    case "list":
      return type.of.kind === "unknown" ? "list" : `list of ${typeWords(type.of)}`;
    case "object": {
      const fields = Object.entries(type.fields).map(([key, inner]) => fieldWords(key, inner));
      return fields.length > 0 ? `{ ${fields.join(", ")} }` : "object";
    }
    case "unknown":
      return "anything";
    default:
      return type.kind;
  }
}

export function fieldWords(name: string, type: ValueType): string {
  return `${name}${isOptional(type) ? "?" : ""}: ${typeWords(withoutUndefined(type))}`;
}

// What a rulebook says about a field, in either format.
import { scopeTypeOf } from "./extended.js";
import { once } from "./once.js";
import type { FieldType, Rulebook } from "./rulebook.js";
import { sortsOf, typeAt, withoutUndefined, type ValueType } from "./value-type.js";

const scopeOf = once(scopeTypeOf);

/** The type of a field or fact of an extended rulebook. */
export function valueTypeOf({ extension }: Rulebook, field: string): ValueType | undefined {
  return extension && typeAt(scopeOf(extension), field);
}

/** The one type that a field or fact has where it is there, in the words of `input_schema`. */
export function declaredType(rulebook: Rulebook, field: string): FieldType | undefined {
  const properties = rulebook.input_schema?.properties ?? {};
  if (Object.hasOwn(properties, field)) return properties[field]?.type;
  const type = valueTypeOf(rulebook, field);
  if (type && withoutUndefined(type).kind === "integer") return "integer";
  const [sort, other] = type ? sortsOf(withoutUndefined(type)) : [];
  if (other || sort === "unknown" || sort === "undefined") return undefined;
  return sort === "list" ? "array" : sort;
}

import { isNotFinite } from "../../../templates/rulebook/functions.js";
import { jsonText } from "../../diagnostics/wording.js";

/** JSON, or words for what JSON would hide. */
export function valueText(value: unknown): string {
  if (value === undefined) return "missing";
  return isNotFinite(value) ? (value as number).toString() : jsonText(value);
}

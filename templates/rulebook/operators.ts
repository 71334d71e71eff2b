/** Every comparison with `NaN` is false, as it must be for a field that is no number. */
export function asNumber(value: unknown): number {
  return typeof value === "number" ? value : NaN;
}

export function contains(value: unknown, wanted: unknown): boolean {
  if (typeof value === "string") return typeof wanted === "string" && value.includes(wanted);
  if (!Array.isArray(value)) return false;
  for (let at = 0; at < value.length; at++) {
    if (value[at] === wanted && (wanted !== 0 || Object.is(value[at], wanted))) return true;
  }
  return false;
}

export function hasType(value: unknown, type: string): boolean {
  return (value === null ? "null" : Array.isArray(value) ? "array" : typeof value) === type;
}

/** Every comparison with `NaN` is false, as it must be for a field that is no number. */
export function asNumber(value: unknown): number {
  return typeof value === "number" ? value : NaN;
}

export function contains(value: unknown, wanted: unknown): boolean {
  if (typeof value === "string") return typeof wanted === "string" && value.includes(wanted);
  return Array.isArray(value) && value.some((item) => item === wanted && Object.is(item, wanted));
}

export function hasType(value: unknown, type: string): boolean {
  return (value === null ? "null" : Array.isArray(value) ? "array" : typeof value) === type;
}

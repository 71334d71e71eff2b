// The functions that a rulebook's expressions can call, and the checks on their numbers.

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

const MILLISECONDS_IN_DAY = 86_400_000;

/** With any fraction. It is `NaN` unless both are ISO 8601 dates or times. */
export function daysBetween(from: string, to: string): number {
  return (millisecondsAt(to) - millisecondsAt(from)) / MILLISECONDS_IN_DAY;
}

const ISO_DATE_AND_TIME =
  /^(\d{4})-(0[1-9]|1[0-2])-(\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,3})\d*)?)?(?:Z|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)?)?$/i;

/** From some fixed time. `Date.parse` would use the machine's time zone, and take 30 February. */
function millisecondsAt(text: string): number {
  const parts = ISO_DATE_AND_TIME.exec(text);
  if (!parts) return NaN;
  const numberAt = (group: number) => Number(parts[group] ?? 0);
  // `Date.UTC` reads the years up to 99 as 19xx. The calendar repeats after 400.
  const year = numberAt(1) + 400;
  const month = numberAt(2) - 1;
  const day = numberAt(3);
  const midnight = Date.UTC(year, month, day);
  if (day < 1 || (day > 28 && midnight >= Date.UTC(year, month + 1))) return NaN;
  const offset = (numberAt(9) * 60 + numberAt(10)) * (parts[8] === "-" ? -1 : 1);
  const seconds = (numberAt(4) * 60 + numberAt(5) - offset) * 60 + numberAt(6);
  return midnight + seconds * 1000 + Number(parts[7]?.padEnd(3, "0") ?? 0);
}

export function isNotFinite(value: unknown): boolean {
  return typeof value === "number" && !Number.isFinite(value);
}

/** A bad date or a division by zero would fail a comparison in silence, so the fact or rule is noted. */
export function compared<T>(value: T, owner: string, notFinite: string[]): T {
  if (isNotFinite(value) && !notFinite.includes(owner)) notFinite.push(owner);
  return value;
}

/** Keeps one test of a condition from narrowing the types in the next. */
export function apart(holds: boolean): boolean {
  return holds;
}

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
  /^\d{4}-(?:0[1-9]|1[0-2])-\d\d(?:[T ](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:[.,]\d+)?)?(?:Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?)?$/i;

/**
 * From some fixed time. `Date.parse` would use the machine's time zone, and take 30 February.
 * The parts of `2026-01-31T14:05:09.250+02:00` are read by position, which costs far less than to capture them.
 */
function millisecondsAt(text: string): number {
  if (!ISO_DATE_AND_TIME.test(text)) return NaN;
  // `Date.UTC` reads the years up to 99 as 19xx. The calendar repeats after 400.
  const year = digitsAt(text, 0, 4) + 400;
  const month = digitsAt(text, 5, 2) - 1;
  const day = digitsAt(text, 8, 2);
  const midnight = Date.UTC(year, month, day);
  if (day < 1 || (day > 28 && midnight >= Date.UTC(year, month + 1))) return NaN;
  if (text.length === 10) return midnight;

  const minutes = digitsAt(text, 11, 2) * 60 + digitsAt(text, 14, 2) - minutesOfOffset(text);
  const seconds = text[16] === ":" ? digitsAt(text, 17, 2) : 0;
  const fraction = text[19] === "." || text[19] === "," ? digitsAt(text, 20, 3) : 0;
  return midnight + (minutes * 60 + seconds) * 1000 + fraction;
}

function minutesOfOffset(time: string): number {
  const sign = Math.max(time.indexOf("+", 16), time.indexOf("-", 16));
  if (sign < 0) return 0;
  const minutes = time.length > sign + 3 ? digitsAt(time, time.length - 2, 2) : 0;
  return (digitsAt(time, sign + 1, 2) * 60 + minutes) * (time[sign] === "-" ? -1 : 1);
}

const CODE_OF_ZERO = 48;

/** The number that so many digits spell. If they end sooner, as a fraction's may, zeros follow. */
function digitsAt(text: string, start: number, count: number): number {
  let number = 0;
  let isDigit = true;
  for (let at = start; at < start + count; at++) {
    const digit = text.charCodeAt(at) - CODE_OF_ZERO;
    isDigit &&= digit >= 0 && digit <= 9;
    number = number * 10 + (isDigit ? digit : 0);
  }
  return number;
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

const LONGEST_QUOTE = 60;

/** A policy's text must not move a terminal's cursor, or reorder what it shows. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, escaped);
}

/** For a line that a person vouches for: also what shows as nothing or as a space, and a space at its end. */
export function visible(line: string): string {
  return line.replace(/(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]| $/gu, escaped);
}

function escaped(char: string): string {
  return `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`;
}

/** A policy's sentences, such as a folded reason, for a place that has room for one line. */
export function onOneLine(text: string): string {
  return text
    .trim()
    .split(/\r?\n|\t/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" ");
}

/** A value in backticks, cut short if it is long. */
export function quoted(value: unknown): string {
  const text = String(value);
  return `\`${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? "…" : ""}\``;
}

export function orList(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** As `JSON.stringify`, but `-0` keeps its sign, since a rulebook can tell it from `0`. */
export function jsonText(value: unknown, indent?: number): string {
  const mark = `-0 ${crypto.randomUUID()}`;
  const marked = (_: string, item: unknown) => (Object.is(item, -0) ? mark : item);
  return JSON.stringify(value, marked, indent).replaceAll(`"${mark}"`, "-0");
}

/** A region or a gap names this many values of a list. An edit names them all. */
export const MOST_IN_REGION = 12;

/** As `orList`, but it only counts the end of a long list. */
export function oneOf(items: string[]): string {
  const more = items.length - MOST_IN_REGION;
  return orList(
    more > 1 ? [...items.slice(0, MOST_IN_REGION), `${more.toLocaleString("en")} more`] : items,
  );
}

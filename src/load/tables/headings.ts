/** Equal for `card_country` and `Card Country`. */
export function plainHeading(heading: string): string {
  return heading.toLowerCase().replace(/[\s_-]/g, "");
}

/** The name that a heading is, or else the only one that it spells in another way. */
export function nameAmong(names: string[], heading: string): string | undefined {
  if (names.includes(heading)) return heading;
  const plain = plainHeading(heading);
  const [only, other] = names.filter((name) => plainHeading(name) === plain);
  return other === undefined ? only : undefined;
}

/** `then fee rate` and `Then Fee Rate` give `fee_rate`. A word such as `feeRate` keeps its capitals. */
export function resultNameIn(heading: string): string | undefined {
  const rest = /^then[\s_:.-]+(.+)/is.exec(heading)?.[1] ?? /^then(\p{Lu}.*)/su.exec(heading)?.[1];
  const words = rest
    ?.split(/\s+/)
    .map((word) => (/^\p{Ll}/u.test(word) ? word : word.toLowerCase()));
  return words?.join("_");
}

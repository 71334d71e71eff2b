/** Equal for `card_country` and `Card Country`. */
export function plainHeading(heading: string): string {
  return heading.toLowerCase().replace(/[\s_-]/g, "");
}

/** `then fee rate` and `Then Fee Rate` give `fee_rate`. A word such as `feeRate` keeps its capitals. */
export function resultNameIn(heading: string): string | undefined {
  const rest = /^then[\s_:.-]+(.+)/is.exec(heading)?.[1] ?? /^then(\p{Lu}.*)/su.exec(heading)?.[1];
  const words = rest
    ?.split(/\s+/)
    .map((word) => (/^\p{Ll}/u.test(word) ? word : word.toLowerCase()));
  return words?.join("_");
}

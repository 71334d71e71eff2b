/** A loop, because a regex such as `/x+$/` takes quadratic time on a long run of `x`. */
export function withoutTrailing(text: string, char: string): string {
  let end = text.length;
  while (end > 0 && text[end - 1] === char) end--;
  return text.slice(0, end);
}

/** A long list is kept as one text, which loads faster than as many literals. */
export function linesOf(text: string): string[] {
  return text.trim().split("\n");
}

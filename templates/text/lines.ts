/** A long list is kept as one text, which loads faster than as many literals. */
export function linesOf(text: string): string[] {
  return text.trim().split("\n");
}

/** `end` is the first value past the range. */
export type Range = [first: bigint, end: bigint];

/** The same values, as ranges that are rising and apart. The other functions need that form. */
export function merged(ranges: Range[]): Range[] {
  const result: Range[] = [];
  for (const [first, end] of ranges.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    const last = result.at(-1);
    if (!last || last[1] < first) result.push([first, end]);
    else if (last[1] < end) last[1] = end;
  }
  return result;
}

/** The range that has the value, or else the next one. */
function rangeFrom(ranges: Range[], value: bigint): Range | undefined {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle] as Range)[1] <= value) low = middle + 1;
    else high = middle;
  }
  return ranges[low];
}

/** The lowest value in the ranges that is not below `value`. */
export function nextInside(ranges: Range[], value: bigint): bigint | undefined {
  const first = rangeFrom(ranges, value)?.[0];
  return first !== undefined && first < value ? value : first;
}

/** Cuts the values that are in all of `within` into intervals that each of `lists` treats alike. */
export function* intervalsOf(lists: Range[][], within: Range[][]): Generator<Range> {
  for (let at = 0n; ;) {
    const starts = within.map((ranges) => nextInside(ranges, at));
    if (!starts.every((start) => start !== undefined)) return;
    const later = starts.find((start) => start > at);
    const end =
      later ??
      [...lists, ...within]
        .flatMap((ranges) => rangeFrom(ranges, at)?.find((edge) => edge > at) ?? [])
        .reduce((a, b) => (a < b ? a : b));
    if (later === undefined) yield [at, end];
    at = end;
  }
}

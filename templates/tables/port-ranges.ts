/** Inclusive ranges, rising and apart. */
export type PortRanges = readonly (readonly [first: number, last: number])[];

export function inPorts(port: number, ranges: PortRanges): boolean {
  let low = 0;
  let high = ranges.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ranges[middle]?.[1] ?? NaN) < port) low = middle + 1;
    else high = middle;
  }
  return (ranges[low]?.[0] ?? NaN) <= port;
}

import { ipv4Value, ipv6Value, type Address } from "../rules/addresses.js";

/** A CIDR block. Blocks nest or lie apart, so `around` leads to all others that hold this one. */
export interface AddressRange<T> {
  readonly first: number | bigint;
  readonly end: number | bigint;
  readonly value: T;
  around: AddressRange<T> | undefined;
}

/** Sorts CIDR blocks, whose host bits must be zero, for binary search. */
export function addressRanges<T>(
  blocks: readonly string[],
  values: readonly T[] = [],
): AddressRange<T>[] {
  const ranges = blocks.map((block, index): AddressRange<T> => {
    const slash = block.indexOf("/");
    const prefix = Number(block.slice(slash + 1));
    const first = ipv4Value(block.slice(0, slash)) ?? ipv6Value(block.slice(0, slash));
    const end =
      typeof first === "bigint" ? first + 2n ** BigInt(128 - prefix) : first + 2 ** (32 - prefix);
    return { first, end, value: values[index] as T, around: undefined };
  });
  ranges.sort((a, b) => (a.first < b.first || (a.first === b.first && a.end > b.end) ? -1 : 1));
  ranges.forEach((range, index) => (range.around = innermost(ranges[index - 1], range.first)));
  return ranges;
}

/** The smallest block that holds the address. */
export function rangeOf<T>(
  address: Address,
  ranges: readonly AddressRange<T>[],
): AddressRange<T> | undefined {
  let low = 0;
  let high = ranges.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ranges[middle]?.first ?? NaN) <= address.value) low = middle + 1;
    else high = middle;
  }
  return low === 0 ? undefined : innermost(ranges[low - 1], address.value);
}

function innermost<T>(range: AddressRange<T> | undefined, value: number | bigint) {
  while (range && range.end <= value) range = range.around;
  return range;
}

export function inBlocks(address: Address, ranges: readonly AddressRange<unknown>[]): boolean {
  return rangeOf(address, ranges) !== undefined;
}

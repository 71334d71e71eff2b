import { ipv4Value, ipv6Value, type Address } from "../rules/addresses.js";
import { addTo } from "../values.js";

/** The CIDR blocks of one size, by their first address divided by that size. */
interface BlocksOfSize<T> {
  readonly size: number | bigint;
  readonly values: Map<number | bigint, T[]>;
}

/** A look-up costs one probe for each size of block, however many blocks there are. */
export type BlockTable<T> = readonly BlocksOfSize<T>[];

export function blockTable<T>(blocks: readonly string[], values: readonly T[] = []): BlockTable<T> {
  const bySize = new Map<number | bigint, BlocksOfSize<T>>();
  blocks.forEach((block, entry) => {
    const slash = block.indexOf("/");
    const prefix = Number(block.slice(slash + 1));
    const first = ipv4Value(block.slice(0, slash)) ?? ipv6Value(block.slice(0, slash));
    const size = typeof first === "bigint" ? 2n ** BigInt(128 - prefix) : 2 ** (32 - prefix);
    const group = bySize.get(size) ?? { size, values: new Map<number | bigint, T[]>() };
    bySize.set(size, group);
    addTo(group.values, blockOf(first, size), values[entry] as T);
  });
  return [...bySize.values()];
}

function blockOf(address: number | bigint, size: number | bigint): number | bigint {
  if (typeof address === "number")
    return typeof size === "number" ? Math.floor(address / size) : -1;
  return typeof size === "bigint" ? address / size : -1;
}

/** Adds the values of each block that holds the address. */
export function findBlocks<T>(table: BlockTable<T>, address: Address, found: T[][]): T[][] {
  for (const { size, values } of table) {
    const held = values.get(blockOf(address.value, size));
    if (held) found.push(held);
  }
  return found;
}

export function inBlocks(address: Address, table: BlockTable<unknown>): boolean {
  return findBlocks(table, address, []).length > 0;
}

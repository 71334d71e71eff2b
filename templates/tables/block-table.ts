import { ipv4Value } from "../rules/addresses.js";
import { ipv6Value } from "../rules/ipv6.js";
import { addTo } from "../values.js";
import { addKey, keyFilter, mayHaveKey, type KeyFilter } from "./key-filter.js";

/** The CIDR blocks of one size, by their first address divided by that size. */
interface BlocksOfSize<Size, T> {
  readonly size: Size;
  readonly values: Map<Size, T[]>;
}

/** A look-up costs one probe for each size of block, however many blocks there are. */
export interface BlockTable<T> {
  readonly ipv4: BlocksOfSize<number, T>[];
  readonly ipv6: BlocksOfSize<bigint, T>[];
  readonly filter: KeyFilter;
}

export function blockTable<T>(blocks: readonly string[], values: readonly T[] = []): BlockTable<T> {
  const table: BlockTable<T> = { ipv4: [], ipv6: [], filter: keyFilter(blocks.length * 16) };
  blocks.forEach((block, entry) => {
    const slash = block.indexOf("/");
    const first = block.slice(0, slash);
    const prefix = Number(block.slice(slash + 1));
    if (first.includes(":")) {
      const size = 2n ** BigInt(128 - prefix);
      addTo(blocksOfSize(table.ipv6, size), (ipv6Value(first) ?? 0n) / size, values[entry] as T);
    } else {
      const size = 2 ** (32 - prefix);
      const key = (ipv4Value(first) / size) | 0;
      addKey(table.filter, key);
      addTo(blocksOfSize(table.ipv4, size), key, values[entry] as T);
    }
  });
  return table;
}

function blocksOfSize<Size, T>(groups: BlocksOfSize<Size, T>[], size: Size): Map<Size, T[]> {
  const known = groups.find((group) => group.size === size);
  if (known) return known.values;
  const values = new Map<Size, T[]>();
  groups.push({ size, values });
  return values;
}

/** Adds the values of each block that holds the address. */
export function findBlocks<T>(table: BlockTable<T>, address: string, found: T[][]): T[][] {
  const value = ipv4Value(address);
  if (value >= 0) {
    for (const { size, values } of table.ipv4) {
      const key = (value / size) | 0;
      const held = mayHaveKey(table.filter, key) && values.get(key);
      if (held) found.push(held);
    }
    return found;
  }
  const wide = table.ipv6.length > 0 ? ipv6Value(address) : undefined;
  for (const { size, values } of table.ipv6) {
    const held = wide !== undefined && values.get(wide / size);
    if (held) found.push(held);
  }
  return found;
}

/** One rule's blocks. The table is built when it is first needed, which for most rules is never. */
export interface BlockSet {
  readonly blocks: readonly string[];
  table: BlockTable<unknown> | undefined;
}

export function blockSet(blocks: readonly string[]): BlockSet {
  return { blocks, table: undefined };
}

export function inBlocks(address: string, set: BlockSet): boolean {
  return findBlocks((set.table ??= blockTable(set.blocks)), address, []).length > 0;
}

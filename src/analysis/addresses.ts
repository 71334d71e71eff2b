import { ipv4Value } from "../../templates/rules/addresses.js";
import { ipv6Value } from "../../templates/rules/ipv6.js";
import type { Condition } from "../ir/condition.js";
import { all, any, conjunctsOf, isNever, not } from "../ir/logic.js";
import { firstFound, leavesOf, mapLeaves, truth, type Found } from "./formula.js";
import { once } from "../policy/once.js";
import { merged, nextInside, intervalsOf, type Range } from "./ranges.js";
import { matching, type TextSolver } from "./texts.js";

/** IPv6 values lie above 2^128, apart from IPv4 ones. */
const IPV6 = 2n ** 128n;
const MAPPED: Range = [IPV6 + (0xffffn << 32n), IPV6 + (0x10000n << 32n)];
const EVERY_IPV4: Range = [0n, 2n ** 32n];
const EVERY_IPV6: Range[] = [
  [IPV6, MAPPED[0]],
  [MAPPED[1], 2n * IPV6],
];

const OCTET = "25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d";
const IPV4 = new RegExp(`^(?:(?:${OCTET})\\.){3}(?:${OCTET})$`);
const GROUPS = "[1-9a-f][\\da-f]{0,3}(?::[1-9a-f][\\da-f]{0,3}){0,2}";
const SHORT_IPV6 = matching(`^(?:${GROUPS})?::(?:${GROUPS})?$`);
const ANY_IPV6 = matching("^[\\da-f]*:[\\da-f]*:[\\da-f:]*$");

/** Finds an address that meets a formula over `blocks` and tests of its text. */
export function findAddress(given: Condition, texts: TextSolver, families = [4, 6]): Found<string> {
  const formula = withLiteralsAsBlocks(given);
  const lists = leavesOf(formula).filter((test) => test.kind === "blocks");
  const domain = families.flatMap((family) => (family === 4 ? [EVERY_IPV4] : EVERY_IPV6));
  const intervals = intervalsOf(lists.map(rangesOf), [
    domain,
    ...conjunctsOf(formula).flatMap((part) => (part.kind === "blocks" ? [rangesOf(part)] : [])),
  ]);

  return firstFound(intervals, ([first, end]) => {
    texts.budget.spend(lists.length / 4);
    const rest = mapLeaves(formula, (test) =>
      test.kind === "blocks" ? truth(nextInside(rangesOf(test), first) === first) : test,
    );
    if (isNever(rest)) return "none";
    const sample = textOf(first + 1n < end ? first + 1n : first);
    if (texts.holds(rest, sample)) return { value: sample };
    if (first < IPV6)
      return texts.find(all([rest, matching(`^${dottedSource(first, end - 1n, 4)}$`)]));
    // IPv6 has too many spellings for an automaton: a proof takes in more, and an example fewer.
    if (texts.find(all([rest, ANY_IPV6])) === "none") return "none";
    const found = texts.find(all([rest, SHORT_IPV6]));
    const value = (typeof found === "object" && ipv6Value(found.value)) || NaN;
    return first <= value && value < end ? found : "unknown";
  });
}

const withBlocks = once((list: Condition & { of: Condition[] }): Condition => {
  const literals = list.of.map(literalOf);
  const blocks = literals.flatMap((text) => (text === undefined ? [] : `${text}/32`));
  const others = list.of.filter((_, at) => literals[at] === undefined).map(withLiteralsAsBlocks);
  return any(blocks.length > 0 ? [{ kind: "blocks", blocks }, ...others] : others);
});

/** A listed IPv4 address is matched as text, but is quicker to reason about as a block of one. */
function withLiteralsAsBlocks(node: Condition): Condition {
  if (node.kind === "not") return not(withLiteralsAsBlocks(node.of));
  if (node.kind === "all") return all(node.of.map(withLiteralsAsBlocks));
  return node.kind === "any" ? withBlocks(node) : node;
}

function literalOf(test: Condition): string | undefined {
  const [only, ...others] = test.kind === "glob" ? test.parts : [];
  return only?.kind === "text" && others.length === 0 && IPV4.test(only.text)
    ? only.text
    : undefined;
}

const rangesOf = once(({ blocks }: Condition & { kind: "blocks" }) => merged(blocks.map(rangeOf)));

function rangeOf(block: string): Range {
  const [address = "", prefix] = block.split("/");
  const first = BigInt(ipv6Value(address) ?? ipv4Value(address));
  return [first, first + 2n ** BigInt((first < IPV6 ? 32 : 128) - Number(prefix))];
}

function textOf(value: bigint): string {
  if (value < IPV6) return [24n, 16n, 8n, 0n].map((shift) => (value >> shift) & 255n).join(".");
  const groups = value.toString(16).slice(1).match(/.{4}/g) ?? [];
  return new URL(`http://[${groups.join(":")}]`).hostname.slice(1, -1);
}

/** A regex for the dotted spellings of the values from `low` to `high`. */
function dottedSource(low: bigint, high: bigint, octets: number): string {
  const size = 256n ** BigInt(octets - 1);
  const [first, last] = [low / size, high / size];
  const part = (from: bigint, to: bigint, restLow: bigint, restHigh: bigint) => {
    if (from > to) return [];
    const names = Array.from({ length: Number(to - from) + 1 }, (_, at) => Number(from) + at);
    const octet = names.length === 256 ? OCTET : names.join("|");
    return [`(?:${octet})${octets > 1 ? `\\.${dottedSource(restLow, restHigh, octets - 1)}` : ""}`];
  };
  const isWhole = low % size === 0n && high % size === size - 1n;
  const parts =
    first === last || isWhole
      ? part(first, last, low % size, high % size)
      : [
          ...part(first, first, low % size, size - 1n),
          ...part(first + 1n, last - 1n, 0n, size - 1n),
          ...part(last, last, 0n, high % size),
        ];
  return `(?:${parts.join("|")})`;
}

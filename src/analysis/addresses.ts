import { ipv4Value } from "../../templates/rules/addresses.js";
import { ipv6Value } from "../../templates/rules/ipv6.js";
import type { Condition } from "../ir/condition.js";
import { all, isNever } from "../ir/logic.js";
import { firstFound, leavesOf, mapLeaves, truth, type Found } from "./formula.js";
import { matching, type TextSolver } from "./texts.js";

type Range = [first: bigint, end: bigint];

/** IPv6 values lie above 2^128, apart from IPv4 ones. */
const IPV6 = 2n ** 128n;
const MAPPED: Range = [IPV6 + (0xffffn << 32n), IPV6 + (0x10000n << 32n)];

const GROUPS = "[1-9a-f][\\da-f]{0,3}(?::[1-9a-f][\\da-f]{0,3}){0,2}";
const SHORT_IPV6 = matching(`^(?:${GROUPS})?::(?:${GROUPS})?$`);
const ANY_IPV6 = matching("^[\\da-f]*:[\\da-f]*:[\\da-f:]*$");

/** Finds an address that meets a formula over `blocks` and tests of its text. */
export function findAddress(
  formula: Condition,
  texts: TextSolver,
  families = [4, 6],
): Found<string> {
  const ranges = new Map(
    leavesOf(formula).flatMap((test) =>
      test.kind === "blocks" ? [[test as Condition, test.blocks.map(rangeOf)]] : [],
    ),
  );
  const cuts = [
    ...new Set([0n, 2n ** 32n, IPV6, 2n * IPV6, ...MAPPED, ...[...ranges.values()].flat(2)]),
  ];
  cuts.sort((a, b) => (a < b ? -1 : 1));
  const stretches = cuts
    .slice(1)
    .map((end, at): Range => [cuts[at] ?? 0n, end])
    .filter(([first]) =>
      first < 2n ** 32n
        ? families.includes(4)
        : first >= IPV6 && families.includes(6) && (first < MAPPED[0] || first >= MAPPED[1]),
    );

  return firstFound(stretches, ([first, end]) => {
    texts.budget.spend(1 + (cuts.length >> 6));
    const rest = mapLeaves(formula, (test) => {
      const blocks = ranges.get(test);
      return blocks ? truth(blocks.some(([from, to]) => from <= first && first < to)) : test;
    });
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
    const octet = names.length === 256 ? "25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d" : names.join("|");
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

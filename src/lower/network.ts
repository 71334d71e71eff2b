import { ipv4Value } from "../../templates/rules/addresses.js";
import { ipv6Value } from "../../templates/rules/ipv6.js";
import type { Condition } from "../ir/condition.js";
import { all, ALWAYS, any, NEVER, some } from "../ir/logic.js";
import { parseAddress, parseDomain, parsePorts } from "../policy/network.js";
import type { AddressPattern, DomainPattern, PortRange } from "../policy/network.js";
import type { Network, RulePolicy } from "../policy/rule-file.js";
import { globOf, someMatches } from "./patterns.js";

/** One target must meet every field. */
export function networkCondition(
  { domains, ips, ports, schemes }: Network,
  { hardened }: RulePolicy,
): Condition {
  const schemeTests = schemes.map((text): Condition => ({ kind: "equals", text }));
  return some(
    { name: "targets" },
    all([
      someMatches({ name: "scheme" }, schemeTests),
      ports.length > 0 ? some({ name: "port" }, portsTest(ports)) : ALWAYS,
      domains.length > 0 ? some({ name: "host" }, domainsTest(domains, hardened)) : ALWAYS,
      ips.length > 0 ? some({ name: "addresses" }, addressesTest(ips)) : ALWAYS,
    ]),
  );
}

function portsTest(patterns: string[]): Condition {
  const ranges: PortRange[] = [];
  for (const [first, last] of patterns.map(parsePorts).sort((a, b) => a[0] - b[0])) {
    const previous = ranges.at(-1);
    if (previous && first <= previous[1]) previous[1] = Math.max(previous[1], last);
    else ranges.push([first, last]);
  }
  return { kind: "ports", ranges };
}

function domainsTest(written: string[], hardened: boolean): Condition {
  const domains = new Set<string>();
  const globs: Condition[] = [];
  for (const pattern of written.map(parseDomain)) {
    const domain = trieEntryOf(pattern, hardened);
    if (domain !== undefined) domains.add(domain);
    else if (pattern.kind === "glob") globs.push(globOf(pattern.glob));
  }
  return any([domains.size > 0 ? { kind: "domains", domains: [...domains] } : NEVER, ...globs]);
}

/** A plain name, or the one glob that a trie of domains can hold: `*.name`. */
function trieEntryOf(pattern: DomainPattern, hardened: boolean): string | undefined {
  if (pattern.kind === "name") return hardened ? `**.${pattern.name}` : pattern.name;
  const [star, rest, ...others] = pattern.glob;
  const isWildcard = star?.kind === "star" && rest?.kind === "text" && others.length === 0;
  return isWildcard && /^\.[\w.-]+$/.test(rest.text) ? `*${rest.text}` : undefined;
}

function addressesTest(written: string[]): Condition {
  const patterns = written.map(parseAddress);
  const blocks = new Set(patterns.filter((pattern) => pattern.kind === "block").map(blockText));
  const globs = patterns
    .filter((pattern) => pattern.kind === "glob")
    .map(({ glob }) => globOf(glob));
  return any([blocks.size > 0 ? { kind: "blocks", blocks: [...blocks] } : NEVER, ...globs]);
}

/** The block in its usual spelling, with the host bits cleared. */
function blockText({ family, address, prefix }: AddressPattern & { kind: "block" }): string {
  const [width, groupBits] = family === 4 ? [32, 8] : [128, 16];
  const hostBits = BigInt(width - prefix);
  const first = ((ipv6Value(address) ?? BigInt(ipv4Value(address))) >> hostBits) << hostBits;
  const groups = Array.from({ length: width / groupBits }, (_, index) =>
    BigInt.asUintN(groupBits, first >> BigInt(width - groupBits * (index + 1))),
  );
  if (family === 4) return `${groups.join(".")}/${prefix}`;
  const { hostname } = new URL(`http://[${groups.map((group) => group.toString(16)).join(":")}]`);
  return `${hostname.slice(1, -1)}/${prefix}`;
}

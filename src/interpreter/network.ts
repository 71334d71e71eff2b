import { LIMITS } from "../policy/limits.js";
import type { Network } from "../policy/rule-file.js";
import { globMatches } from "./glob.js";
import { shortlister } from "./shortlist.js";
import { urlOf, withoutTrailingDots, type Target } from "./targets.js";

export function meetsNetwork(
  { host, port, scheme, addresses }: Target,
  network: Network,
  hardened: boolean,
): boolean {
  const some = (patterns: string[], test: (pattern: string) => boolean, tried = patterns) =>
    patterns.length === 0 || tried.some(test);
  const domains = likelyDomains(network.domains, () => domainsAbove(host));
  const ips = likelyIps(network.ips, () => addresses.flatMap(blocksAround));
  return (
    some(network.schemes, (pattern) => pattern === scheme) &&
    some(network.ports, (pattern) => port !== undefined && portMatches(pattern, port)) &&
    some(network.domains, (pattern) => domainMatches(pattern, host, hardened), domains) &&
    some(network.ips, (pattern) => addresses.some((address) => ipMatches(pattern, address)), ips)
  );
}

const likelyDomains = shortlister((pattern) =>
  /^(?:\*\.)?([\w.-]*[\w-])$/.exec(pattern)?.[1]?.toLowerCase(),
);

function domainsAbove(host: string): string[] {
  const labels = host.slice(-LIMITS.patternLength).split(".");
  return labels.map((_, at) => labels.slice(at).join("."));
}

/** A block's key is its leading bits. */
const likelyIps = shortlister((pattern) => {
  const [, base = "", prefix = 128] = /^([^/]*)(?:\/(\d+))?$/.exec(pattern.toLowerCase()) ?? [];
  return unmapped(base) === base ? bitsOf(base)?.slice(0, Number(prefix)) : undefined;
});

function blocksAround(address: string): string[] {
  const bits = bitsOf(unmapped(address)) ?? bitsOf(address) ?? "";
  return Array.from({ length: bits.length + 1 }, (_, length) => bits.slice(0, length));
}

function portMatches(pattern: string, port: number): boolean {
  const [first = 0, last = first] = (pattern === "*" ? "0-65535" : pattern).split("-").map(Number);
  return first <= port && port <= last;
}

function domainMatches(written: string, host: string, hardened: boolean): boolean {
  const pattern = withoutTrailingDots(written.toLowerCase());
  if (/[*?[\]\\]/.test(pattern)) return globMatches(pattern, host);
  const isForeign = /\P{ASCII}/u.test(pattern) && !/[/:@#]/.test(pattern);
  const name = (isForeign ? urlHost(pattern) : undefined) ?? pattern;
  if (!host.endsWith(`.${name}`)) return host === name;
  const labels = host.slice(0, -name.length - 1).split(".");
  return hardened || labels.every((label) => /^[a-z0-9_-]+$/.test(label));
}

function ipMatches(written: string, writtenAddress: string): boolean {
  const plain = unmapped(writtenAddress);
  const address = /^\d{1,3}(\.\d{1,3}){3}$/.test(plain) ? plain : writtenAddress;
  const [, base = written.toLowerCase(), prefix] =
    /^(.*)\/(\d+)$/.exec(written.toLowerCase()) ?? [];
  const pattern = unmapped(base);
  const block = bitsOf(pattern);
  if (block === undefined || (block.length === 32 && prefix === undefined)) {
    return globMatches(prefix === undefined ? pattern : written.toLowerCase(), address);
  }
  let length = Number(prefix ?? 128);
  if (pattern !== base && length >= 96) length -= 96;
  const bits = bitsOf(address);
  return bits?.length === block.length && bits.startsWith(block.slice(0, length));
}

/** An IPv4-mapped address or pattern in dotted form. Any other stays as it is. */
function unmapped(text: string): string {
  const mapped = /^0{80}1{16}(.{32})$/.exec(bitsOf(text) ?? "")?.[1];
  if (mapped) return (mapped.match(/.{8}/g) ?? []).map((octet) => parseInt(octet, 2)).join(".");
  return text.replace(/^(?::|0:0:0:0:0):ffff:(?=[^:]*\.[^:]*$)/, "");
}

/** An address as 32 or 128 binary digits. */
function bitsOf(address: string): string | undefined {
  const binary = (values: number[], width: number) =>
    values.map((value) => value.toString(2).padStart(width, "0")).join("");
  if (/^\d+(\.\d+){3}$/.test(address)) {
    const octets = address.split(".").map(Number);
    return octets.every((octet) => octet <= 255) ? binary(octets, 8) : undefined;
  }
  const host = /^[0-9a-f:.]+$/.test(address) ? urlHost(`[${address}]`) : undefined;
  if (host === undefined) return undefined;
  const [head = "", tail = ""] = host.split("::").map((half) => {
    const groups = (half.match(/[0-9a-f]+/g) ?? []).map((group) => parseInt(group, 16));
    return binary(groups, 16);
  });
  return head.padEnd(128 - tail.length, "0") + tail;
}

export function urlHost(text: string): string | undefined {
  return urlOf(`http://${text}`)?.hostname;
}

import type { Network } from "../policy/rule-file.js";
import { globMatches } from "./glob.js";
import { urlOf, withoutTrailingDots, type Target } from "./targets.js";

export function meetsNetwork(
  { host, port, scheme, addresses }: Target,
  network: Network,
  hardened: boolean,
): boolean {
  const some = (patterns: string[], test: (pattern: string) => boolean) =>
    patterns.length === 0 || patterns.some(test);
  return (
    some(network.schemes, (pattern) => pattern === scheme) &&
    some(network.ports, (pattern) => port !== undefined && portMatches(pattern, port)) &&
    some(network.domains, (pattern) => domainMatches(pattern, host, hardened)) &&
    some(network.ips, (pattern) => addresses.some((address) => ipMatches(pattern, address)))
  );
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

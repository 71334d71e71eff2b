import { parseUrl } from "../../templates/rules/addresses.js";
import { parseGlob, type GlobToken } from "./glob.js";
import { PatternError } from "./pattern-error.js";

export type PortRange = [first: number, last: number];

export type DomainPattern =
  /** The host itself, or a subdomain of it. */
  { kind: "name"; name: string } | { kind: "glob"; glob: GlobToken[] };

export type AddressPattern =
  /** `address` is in a URL's spelling. An IPv6 literal is a block of one. */
  | { kind: "block"; family: 4 | 6; address: string; prefix: number }
  /** Compared with the address as text. An IPv4 literal is a glob without wildcards. */
  | { kind: "glob"; glob: GlobToken[] };

const HIGHEST_PORT = 65535;

/** @throws PatternError */
export function parsePorts(pattern: string): PortRange {
  if (pattern === "*") return [0, HIGHEST_PORT];
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(pattern) ?? [];
  if (first === undefined) throw new PatternError("it is not `*`, a number or a range of numbers");
  const range: PortRange = [Number(first), Number(last)];
  if (Math.max(...range) > HIGHEST_PORT) throw new PatternError(`ports end at ${HIGHEST_PORT}`);
  if (range[0] > range[1]) throw new PatternError("the range is reversed");
  return range;
}

/** @throws PatternError */
export function parseDomain(pattern: string): DomainPattern {
  const name = pattern.toLowerCase().replace(/(?<!\.)\.+$/, "");
  if (/[*?[\]\\]/.test(name)) return { kind: "glob", glob: parseGlob(name) };
  // A URL would find a host in `bücher.example/x`, which as a pattern names none.
  const isForeignName = /\P{ASCII}/u.test(name) && !/[/:@#]/.test(name);
  return { kind: "name", name: (isForeignName ? hostOf(name) : undefined) ?? name };
}

/** A plain name also covers its subdomains. A glob does not, and one escape makes it a glob. */
export function exactHostPattern(name: string): string {
  return name.includes(".") ? name.replace(".", "\\.") : `[${name.charAt(0)}]${name.slice(1)}`;
}

/** @throws PatternError */
export function parseAddress(pattern: string): AddressPattern {
  const lowered = pattern.toLowerCase();
  const [, written = lowered, bits] = /^(.*)\/(\d+)$/.exec(lowered) ?? [];
  const ipv6 = /^[\da-f.]*:[\da-f:.]*$/.test(written)
    ? hostOf(`[${written}]`)?.slice(1, -1)
    : undefined;
  const unmapped = dottedFormOf(ipv6 ?? written);
  const address = unmapped ?? ipv6 ?? written;

  if (ipv6 !== undefined && unmapped === undefined) return block(6, ipv6, Number(bits ?? 128));
  if (bits !== undefined && /^\d+(\.\d+){3}$/.test(address)) {
    const octets = address.split(".").map(Number);
    if (Math.max(...octets) > 255) throw new PatternError("an octet is above 255");
    // In IPv6 spelling, the first 96 bits of a prefix are the mapping itself.
    const mappingBits = unmapped !== undefined && Number(bits) >= 96 ? 96 : 0;
    return block(4, octets.join("."), Number(bits) - mappingBits);
  }
  return { kind: "glob", glob: parseGlob(bits === undefined ? address : lowered) };
}

function block(family: 4 | 6, address: string, prefix: number): AddressPattern {
  const width = family === 4 ? 32 : 128;
  if (prefix > width)
    throw new PatternError(`the prefix is longer than the address's ${width} bits`);
  return { kind: "block", family, address, prefix };
}

/** The IPv4 spelling of an IPv4-mapped address or glob. */
function dottedFormOf(text: string): string | undefined {
  const tail = /^(?::|0:0:0:0:0):ffff:(.+)$/.exec(text)?.[1];
  if (tail === undefined || (tail.includes(".") && !tail.includes(":"))) return tail;
  if (!/^[\da-f]{1,4}:[\da-f]{1,4}$/.test(tail)) return undefined;
  const halves = tail.split(":").map((half) => parseInt(half, 16));
  return halves.flatMap((half) => [half >> 8, half & 255]).join(".");
}

function hostOf(text: string): string | undefined {
  return parseUrl(`http://${text}`)?.hostname;
}

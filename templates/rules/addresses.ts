/** An IP address. IPv6 values are bigints above every IPv4 number; `NaN` is in no block. */
export interface Address {
  readonly text: string;
  readonly value: number | bigint;
}

/** The host as an address, if it looks like one. IPv4-mapped IPv6 becomes IPv4. */
export function addressesOf(host: string): Address[] {
  const ipv4 = ipv4Value(host);
  if (ipv4 !== undefined) return [{ text: host, value: ipv4 }];
  if (!host.includes(":")) return [];

  const value = ipv6Value(host);
  if (typeof value === "bigint" && BigInt.asUintN(128, value) >> 32n === 0xffffn) {
    return addressesOf([24n, 16n, 8n, 0n].map((shift) => (value >> shift) & 255n).join("."));
  }
  const dotted = /^(?::|0:0:0:0:0):ffff:((?:\d{1,3}\.){3}\d{1,3})$/.exec(host)?.[1];
  return dotted ? addressesOf(dotted) : [{ text: host, value }];
}

/** Reads four groups of one to three digits. A group above 255 makes the value `NaN`. */
export function ipv4Value(text: string): number | undefined {
  let value = 0;
  let at = 0;
  for (let group = 0; group < 4; group++) {
    const start = at;
    let octet = 0;
    for (; at < text.length && at < start + 3; at++) {
      const digit = text.charCodeAt(at) - 0x30;
      if (digit < 0 || digit > 9) break;
      octet = octet * 10 + digit;
    }
    if (at === start || (group < 3 && text[at++] !== ".")) return undefined;
    value = value * 256 + (octet > 255 ? NaN : octet);
  }
  return at === text.length ? value : undefined;
}

export function ipv6Value(text: string): bigint | number {
  const host = /^[\da-f:.]+$/.test(text) && parseUrl(`http://[${text}]`)?.hostname;
  if (!host) return NaN;
  const groupsOf = (half: string) => (half.match(/\w+/g) ?? []).map((hex) => hex.padStart(4, "0"));
  const [head = "", tail = ""] = host.split("::").map((half) => groupsOf(half).join(""));
  return BigInt(`0x1${head}${tail.padStart(32 - head.length, "0")}`);
}

export function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

import { addressesOf, parseUrl } from "./addresses.js";

/** The address as `URL` spells it, or undefined if it is none. */
function usualIpv6(text: string): string | undefined {
  if (!/^[\da-f:.]+$/.test(text)) return undefined;
  return parseUrl(`http://[${text}]`)?.hostname.slice(1, -1);
}

/** Above 2^128, and so apart from every IPv4 value. */
export function ipv6Value(text: string): bigint | undefined {
  const groupsOf = (half: string) => (half.match(/\w+/g) ?? []).map((hex) => hex.padStart(4, "0"));
  const halves = usualIpv6(text)?.split("::");
  const [head, tail = ""] = halves?.map((half) => groupsOf(half).join("")) ?? [];
  return head === undefined
    ? undefined
    : BigInt(`0x1${head}${tail.padStart(32 - head.length, "0")}`);
}

/** As `addressesOf`, for a host that no URL parser has spelled. */
export function addressesAsWritten(host: string): string[] {
  const mapped = /^::ffff:\w+:\w+$/.exec(usualIpv6(host) ?? "")?.[0];
  const dotted = /^(?::|0:0:0:0:0):ffff:((?:\d{1,3}\.){3}\d{1,3})$/.exec(host)?.[1];
  return addressesOf(mapped ?? dotted ?? host);
}

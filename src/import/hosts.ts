import { isIP } from "node:net";
import { domainToASCII } from "node:url";

const LONGEST_NAME = 253;

/** A domain as a URL would spell it, or nothing if the text is not just a domain. */
export function domainOf(text: string): string | undefined {
  if (text.length > LONGEST_NAME || /[^\w.\P{ASCII}-]/u.test(text)) return undefined;
  const name = domainToASCII(text).replace(/\.$/, "");
  // A URL takes `10.1` for an address.
  return /^[\w-]+(?:\.[\w-]+)*$/.test(name) && !isIP(name) ? name : undefined;
}

export function isAddress(text: string): boolean {
  return isIP(text) !== 0 && !text.includes("%");
}

export function isAddressBlock(text: string): boolean {
  const [, address = "", prefix] = /^([^/]+)\/(\d{1,3})$/.exec(text) ?? [];
  return isAddress(address) && Number(prefix) <= (isIP(address) === 4 ? 32 : 128);
}

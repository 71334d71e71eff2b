import { isOneLine } from "./globs.js";

/** The host is the domain, or has labels of letters, digits, `_` and `-` before it. */
export function inDomain(host: string, domain: string): boolean {
  const cut = host.length - domain.length;
  return host.endsWith(domain) && !/[^\w.-]|^\.|\.\.|[^.]$/.test(host.slice(0, cut));
}

/** The same, whatever characters those labels have. */
export function endsInDomain(host: string, domain: string): boolean {
  return host.endsWith(domain) && (host.at(-domain.length - 1) ?? ".") === ".";
}

/** As the glob of a star and then `suffix`. */
export function hasDomainSuffix(host: string, suffix: string): boolean {
  return host.endsWith(suffix) && isOneLine(host);
}

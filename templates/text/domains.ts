import { isOneLine } from "./globs.js";

/**
 * `name` covers the host of that name and its subdomains, and `*.name` only the subdomains.
 * `**.name` is as `name`, whatever characters the subdomain has.
 */
export function inDomain(host: string, domain: string): boolean {
  if (domain.startsWith("**.")) return `.${host}`.endsWith(domain.slice(2));
  if (domain.startsWith("*.")) return host.endsWith(domain.slice(1)) && isOneLine(host);
  if (!host.endsWith(domain)) return false;
  const labels = host.slice(0, host.length - domain.length);
  return labels === "" || (labels.endsWith(".") && !/[^\w.-]|^\.|\.\./.test(labels));
}

import { parseUrl } from "../rules/addresses.js";
import { parseTarget, plainTarget, targetAt, type Target } from "../rules/targets.js";

/** Spells a host as a URL would, so that `0x7f.1` is `127.0.0.1`. */
export function canonicalHost(host: string): string {
  return /[/?#@\\\s]|^[^[]*:/.test(host) ? host : (parseUrl(`http://${host}`)?.hostname ?? host);
}

/** The target of a URL, or of a host with perhaps a port and a path. */
export function targetOf(candidate: string): Target | undefined {
  const plain = plainTarget(candidate);
  if (plain) return plain;
  // A URL parser drops tabs and line breaks, and takes spaces in a path.
  const text = candidate
    .trim()
    .replace(/[\t\n\r]/g, "")
    .replace(/\s/g, "%20");
  const url = /^https?:/i.test(text) ? parseTarget(text) : undefined;
  if (url) return url.host ? url : undefined;
  // Of any other URL, such as one whose port is a variable, the host is still known.
  const bare =
    /^(?:[a-z+]+:\/\/)?(?:[^/@]*@)?(\[[\da-f:.]+\]|[\w.\P{ASCII}-]+)(?::(\d{1,5})|:\$[^/]*)?(?:[/?#]|$)/iu;
  const [, host, port = -1] = bare.exec(text) ?? [];
  const target = host ? targetAt(canonicalHost(host), Number(port), "") : undefined;
  return target?.host && target.port <= 65535 ? target : undefined;
}

export function urlsIn(text: string): string[] {
  return (
    (text.includes(",") ? text.replace(/,(?=\w+:\/\/)/g, " ") : text).match(
      /(?:https?|s?ftp|ssh|git|wss?):\/\/(?:[^\s"'<>)\]\\/@]*@)?(?:\[[^\s\]/]*\]|[^\s"'<>)\]\\])[^\s"'<>)\]\\]*/gi,
    ) ?? []
  );
}

/** Whether a fetcher's operand names its host plainly: no expansion, range or other scheme. */
export function namesHostPlainly(operand: string): boolean {
  return /^(?:https?:\/\/)?(?:[\w.:%@-]+|\[[\da-f:.]+\][:\d]*)(?:[?#]|\/(?!\/)|$)/i.test(operand);
}

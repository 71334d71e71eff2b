import { withoutTrailing } from "../text/trim.js";
import { append, NONE, stringOr, stringsIn } from "../values.js";
import { addressesOf, parseUrl, type Address } from "./addresses.js";
import { candidatesOf } from "./candidates.js";
import { factsOf, type Facts } from "./facts.js";

/** Where a call would connect. An unknown port is -1, and an unknown scheme is empty. */
export interface Target {
  readonly host: string;
  readonly port: number;
  readonly scheme: string;
  readonly addresses: Address[];
}

/** The targets that the call's URL arguments and command strings name. */
export function targetsOf(facts: Facts): Target[] {
  return facts.targets ?? readTargets(facts);
}

function readTargets(facts: Facts): Target[] {
  const { urls, commands } = candidatesOf(facts);
  let targets: Target[] = NONE;
  for (let at = 0; at < urls.length; at++) targets = withTarget(targets, urls[at] ?? "");
  for (let at = 0; at < commands.length; at++) {
    const text = commands[at] ?? "";
    if (!text.includes("://")) continue;
    targets = (text.match(/https?:\/\/[^\s"'<>)\]\\]+/g) ?? []).reduce(withTarget, targets);
  }
  return (facts.targets = targets);
}

function withTarget(targets: Target[], candidate: string): Target[] {
  const target = plainTarget(candidate) ?? parseTarget(candidate.trim());
  return target?.host ? append(targets, target) : targets;
}

/**
 * The start of a URL whose host `new URL` would leave as it is: a lower-case name without `xn--`
 * whose last label is all letters, or an IPv4 address in its usual spelling.
 */
const PLAIN_ORIGIN =
  /https?:\/\/(?:(?:(?:25[0-5]|(?:2[0-4]|1\d|[1-9]|)\d)(?:\.(?=\d)|(?![\d.]))){4}(?<!\.)|[a-z\d.]+(?:-[a-z\d.]+){0,9}(?![\w.-])(?<=[./][a-z]+))(?=(?::\d{1,4})?(?:\/\S*)?$)/y;

export function plainTarget(url: string): Target | undefined {
  PLAIN_ORIGIN.lastIndex = 0;
  if (!PLAIN_ORIGIN.test(url)) return undefined;
  const end = PLAIN_ORIGIN.lastIndex;
  const scheme = url[4] === "s" ? "https" : "http";
  const host = url.slice(scheme.length + 3, end);
  const written = end < url.length && url[end] === ":" ? url.slice(end + 1) : "";
  const addresses = url.charCodeAt(end - 1) <= 0x39 ? addressesOf(host) : [];
  return { host, port: portOf(written, scheme), scheme, addresses };
}

export function parseTarget(text: string): Target | undefined {
  if (/\s/.test(text)) return undefined;
  const url =
    parseUrl(text) ?? parseUrl(text.replace(/^(https?:\/\/)([\da-f:.]+)(?=\/|$)/i, "$1[$2]"));
  const scheme = url?.protocol.slice(0, -1);
  if (url && (scheme === "http" || scheme === "https")) {
    return targetAt(url.hostname, portOf(url.port, scheme), scheme);
  }
  const [, host, port = -1] = /^([\w.[\]-]+)(?::(\d+))?$/.exec(text) ?? [];
  return host && Number(port) <= 65535 ? targetAt(host, Number(port), "") : undefined;
}

function portOf(written: string, scheme: string): number {
  return written ? parseInt(written, 10) : scheme === "http" ? 80 : 443;
}

export function targetAt(written: string, port: number, scheme: string): Target {
  const host = normalHost(written);
  return { host, port, scheme, addresses: addressesOf(host) };
}

function normalHost(host: string): string {
  const isBracketed = host.startsWith("[") && host.endsWith("]");
  return withoutTrailing((isBracketed ? host.slice(1, -1) : host).toLowerCase(), ".");
}

/** A connection's facts: those of a call with one target, whose addresses the proxy may add to. */
export function connectionFactsOf(connection: unknown): Facts {
  const facts = factsOf(connection);
  const { host, port, scheme, ips } = facts.call;
  const knownPort = typeof port === "number" ? port : -1;
  const target = targetAt(stringOr(host, ""), knownPort, stringOr(scheme, ""));
  for (const ip of stringsIn(ips)) target.addresses.push(...addressesOf(normalHost(ip)));
  facts.targets = target.host ? [target] : [];
  return facts;
}

import { withoutTrailing } from "../text/trim.js";
import { append, stringOr, stringsIn } from "../values.js";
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
  if (facts.targets) return facts.targets;
  const { urls, commands } = candidatesOf(facts);
  let targets: Target[] = [];
  for (const url of urls) targets = withTarget(targets, url);
  for (const command of commands) {
    if (!command.includes("://")) continue;
    for (const url of command.match(/https?:\/\/[^\s"'<>)\]\\]+/g) ?? []) {
      targets = withTarget(targets, url);
    }
  }
  return (facts.targets = targets);
}

function withTarget(targets: Target[], candidate: string): Target[] {
  const target = plainTarget(candidate) ?? parseTarget(candidate.trim());
  return target?.host ? append(targets, target) : targets;
}

/** A URL whose host `new URL` would leave as it is: a lower-case name, or a usual IPv4 address. */
const PLAIN_URL =
  /^(https?):\/\/((?:[a-z\d.-]*\.)?[a-z][a-z\d-]*|(?:(?:25[0-5]|(?:2[0-4]|1\d|[1-9]|)\d)(?:\.(?=\d)|(?![\d.]))){4}(?<!\.))(?::(\d{1,4}))?(?:\/\S*)?$/;

export function plainTarget(url: string): Target | undefined {
  const match = PLAIN_URL.exec(url);
  const host = match?.[2];
  if (!match || !host || host.includes("xn--")) return undefined;
  const scheme = match[1] === "http" ? "http" : "https";
  return { host, port: portOf(match[3], scheme), scheme, addresses: addressesOf(host) };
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

function portOf(written: string | undefined, scheme: string): number {
  return written ? Number(written) : scheme === "http" ? 80 : 443;
}

function targetAt(written: string, port: number, scheme: string): Target {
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

import type { Condition } from "../ir/condition.js";
import { all, ALWAYS, isNever, NEVER, not } from "../ir/logic.js";
import { findAddress } from "./addresses.js";
import { evaluate, firstFound, leavesOf, mapLeaves, truth, type Found } from "./formula.js";
import { idOf } from "./identity.js";
import { matching, type TextSolver } from "./texts.js";

const NAME = all([
  matching("^[a-z\\d_-]+(?:\\.[a-z\\d_-]+)*$"),
  not(matching("^\\d{1,3}(?:\\.\\d{1,3}){3}$")),
]);
const USUAL_NAME = matching("^(?:[a-z\\d][a-z\\d-]*\\.)+[a-z]{2,}$");

/** A URL reads such a host as an address, or refuses it. */
const ENDS_IN_NUMBER = matching("(?:^|\\.)(?:\\d+|0x[\\da-f]*)$");

export const UNKNOWN_PORT = -1;

export function findName(formula: Condition, texts: TextSolver): Found<string> {
  if (isNever(formula)) return "none";
  const listed = leavesOf(formula).flatMap((test) =>
    test.kind === "domains" ? test.domains.slice(0, 3) : [],
  );
  const samples = ["example.com", ...listed.slice(0, 9).map((name) => name.replace(/^\*+/, "www"))];
  const sample = samples.find((name) => texts.holds(all([NAME, formula]), name));
  if (sample !== undefined) return { value: sample };
  return texts.preferShape(texts.find(all([formula, NAME])), formula, USUAL_NAME);
}

/** A port from each interval that the tests treat alike. */
export function portsFor(tests: Condition[]): number[] {
  const ranges = tests
    .flatMap(leavesOf)
    .flatMap((test) => (test.kind === "ports" ? test.ranges : []));
  const ports = ranges
    .flatMap(([first, last]) => [first, last + 1])
    .filter((port) => port <= 65535);
  return [...new Set([443, 80, ...ports, 0, UNKNOWN_PORT])];
}

export function portMeets(formula: Condition, port: number): boolean {
  const isIn = (test: Condition) =>
    test.kind === "ports" && test.ranges.some(([first, last]) => first <= port && port <= last);
  return evaluate(formula, isIn);
}

/** Finds a URL or bare host that meets a formula over a target's scheme, port, host and address. */
export function findUrl(formula: Condition, texts: TextSolver): Found<string> {
  const ports = portsFor(
    leavesOf(formula).flatMap((leaf) => (leaf.kind === "some" ? leaf.where : [])),
  );
  const options = ["https", "http", ""].flatMap((scheme) =>
    ports.filter((port) => !scheme || port !== UNKNOWN_PORT).map((port) => ({ scheme, port })),
  );
  const usualPort = (scheme: string) => ({ https: 443, http: 80 })[scheme] ?? UNKNOWN_PORT;
  options.sort(
    (a, b) => Number(b.port === usualPort(b.scheme)) - Number(a.port === usualPort(a.scheme)),
  );

  const hosts = new Map<string, Found<string>>();
  return firstFound(options, ({ scheme, port }) => {
    texts.budget.spend();
    const rest = mapLeaves(formula, (leaf) => {
      if (leaf.kind !== "some") return leaf;
      if (leaf.fact.name === "port") return truth(portMeets(leaf.where, port));
      return leaf.fact.name === "scheme" ? truth(texts.holds(leaf.where, scheme)) : leaf;
    });
    const key = `${scheme === ""} ${idOf(rest)}`;
    const found = hosts.get(key) ?? findHost(rest, texts, scheme !== "");
    hosts.set(key, found);
    if (typeof found !== "object") return found;
    const host = found.value.includes(":") ? `[${found.value}]` : found.value;
    const authority = port === usualPort(scheme) ? host : `${host}:${port}`;
    return { value: scheme ? `${scheme}://${authority}/` : authority };
  });
}

/** A host is a name, which has no address, or is its own address. */
function findHost(formula: Condition, texts: TextSolver, isInUrl: boolean): Found<string> {
  if (isNever(formula)) return "none";
  const asName = mapLeaves(formula, (leaf) =>
    leaf.kind === "some" && leaf.fact.name === "host" ? leaf.where : NEVER,
  );
  const asAddress = mapLeaves(formula, (leaf) => (leaf.kind === "some" ? leaf.where : leaf));
  return firstFound(["name", "address"], (kind) =>
    kind === "name"
      ? findName(all([asName, isInUrl ? not(ENDS_IN_NUMBER) : ALWAYS]), texts)
      : findAddress(asAddress, texts, isInUrl ? [4, 6] : [4]),
  );
}

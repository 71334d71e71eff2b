import type { Condition } from "../ir/condition.js";
import { regexSourceOf } from "../ir/glob.js";
import { all, alternativesOf, any, conjunctsOf, some } from "../ir/logic.js";
import { branchFor, oneOfBranches } from "./as-regex.js";

const FEWEST_SCANS = 3;

/** Where several alternatives each scan a text for a literal, one regex looks for them all first. */
export function sieveAlternatives(node: Condition): Condition {
  if (node.kind !== "some") return node;
  const tests = alternativesOf(node.where);
  const sources = new Map(tests.flatMap((test) => scanIn(test).map((source) => [test, source])));
  if (sources.size < FEWEST_SCANS) return node;
  const sieve: Condition = { kind: "regex", source: [...sources.values()].join("|"), flags: "" };
  const scans = [...sources.keys()];
  const branches = scans.flatMap((test) => branchFor(test) ?? []);
  const confirm = branches.length === scans.length ? oneOfBranches(branches) : any(scans);
  return any([
    some(node.fact, any(tests.filter((test) => !sources.has(test)))),
    all([some(node.fact, sieve), some(node.fact, confirm)]),
  ]);
}

function scanIn(alternative: Condition): string[] {
  const [first] = conjunctsOf(alternative);
  if (first?.kind !== "substring" && first?.kind !== "suffix") return [];
  if (/\P{ASCII}/u.test(first.text)) return [];
  const literal = regexSourceOf([{ kind: "text", text: first.text }]);
  return [first.kind === "suffix" ? `${literal}$` : literal];
}

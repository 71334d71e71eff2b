// A long list of patterns is treated as a set. Only the entries that bear on a question become automata.
import { coversHost } from "../../templates/tables/domain-trie.js";
import type { Condition } from "../ir/condition.js";
import { all, alternativesOf, conjunctsOf, not } from "../ir/logic.js";
import type { Budget } from "./budget.js";
import { firstFound, type Found } from "./formula.js";
import { idOf } from "./identity.js";
import { once } from "../policy/once.js";

const LONGEST_SHORT_LIST = 12;
/** Comparing affixes is this many times cheaper than a unit of the budget. */
const ENTRIES_PER_UNIT = 500;

/** What every text that passes a test starts and ends with. */
interface Affixes {
  prefix: string;
  suffix: string;
}

interface Entry extends Affixes {
  id: string;
  test: Condition;
}

interface ShortSolver {
  budget: Budget;
  find: (formula: Condition) => Found<string>;
  holds: (test: Condition, text: string) => boolean;
}

/** Finds a text that meets a formula, and gives `solver` only formulas without its long lists. */
export function findAmongLists(formula: Condition, solver: ShortSolver): Found<string> {
  const parts = conjunctsOf(formula);
  const wanted = parts.filter((part) => part.kind !== "not");
  const unwanted = parts.flatMap((part) => (part.kind === "not" ? part.of : []));
  const excluded = unwanted.map(idsOf);
  const isExcluded = ({ id }: Entry) => excluded.some((ids) => ids.has(id));
  const sharesEntries = (list: Condition) =>
    entriesOf(list).length > 1 && entriesOf(list).some(isExcluded);
  const [split] = wanted
    .filter((list) => isLong(list) || sharesEntries(list))
    .sort((a, b) => entriesOf(a).length - entriesOf(b).length);
  if (!split) return findOutside(wanted, unwanted, solver);

  const others = parts.filter((part) => part !== split);
  const needs = wanted.filter((part) => !isLong(part)).map(entriesOf);
  const isOpen = (entry: Entry) =>
    needs.every((list) => list.some((other) => mayMeet(entry, other))) && !isExcluded(entry);
  return firstFound(scanned(split, solver).filter(isOpen), ({ test }) =>
    findAmongLists(all([test, ...others]), solver),
  );
}

/** Starts without the unwanted lists, and takes in each entry that turns out to be in a text's way. */
function findOutside(wanted: Condition[], lists: Condition[], solver: ShortSolver): Found<string> {
  const known = [...wanted];
  for (;;) {
    const found = solver.find(all(known));
    if (typeof found !== "object") return found;
    const isMet = (entry: Entry) =>
      hasAffixes(entry, found.value) && solver.holds(entry.test, found.value);
    const obstacles = lists.flatMap((list) => scanned(list, solver).find(isMet) ?? []);
    if (obstacles.length === 0) return found;
    known.push(...obstacles.map(({ test }) => not(test)));
  }
}

const entriesOf = once((list: Condition): Entry[] =>
  alternativesOf(list).flatMap((test): Entry | Entry[] =>
    test.kind === "domains"
      ? domainEntries(test.domains)
      : { id: idOf(test), test, ...affixesOf(test) },
  ),
);

const domainEntries = once((domains: string[]) =>
  domains.map((domain): Entry => ({
    id: domain,
    test: { kind: "domains", domains: [domain] },
    prefix: "",
    suffix: nameIn(domain),
  })),
);

const idsOf = once((list: Condition) => new Set(entriesOf(list).map(({ id }) => id)));
const isLong = (list: Condition) => entriesOf(list).length > LONGEST_SHORT_LIST;
const nameIn = (domain: string) => domain.replace(/^\*+\./, "");

function scanned(list: Condition, { budget }: ShortSolver): Entry[] {
  budget.spend(entriesOf(list).length / ENTRIES_PER_UNIT);
  return entriesOf(list);
}

function affixesOf(test: Condition): Affixes {
  if (test.kind === "equals") return { prefix: test.text, suffix: test.text };
  if (test.kind !== "glob" || test.ignoreCase) return { prefix: "", suffix: "" };
  const [prefix = "", suffix = ""] = [test.parts[0], test.parts.at(-1)].map((part) =>
    part?.kind === "text" ? part.text : "",
  );
  return { prefix, suffix };
}

function mayMeet(a: Affixes, b: Affixes): boolean {
  return (
    (a.suffix.endsWith(b.suffix) || b.suffix.endsWith(a.suffix)) &&
    (a.prefix.startsWith(b.prefix) || b.prefix.startsWith(a.prefix))
  );
}

function hasAffixes({ prefix, suffix }: Affixes, text: string): boolean {
  return text.endsWith(suffix) && text.startsWith(prefix);
}

/** False only if the text fails the test. */
export function hasAffixesOf(test: Condition, text: string): boolean {
  return hasAffixes(affixesOf(test), text);
}

const setOf = once((domains: string[]) => new Set(domains));

export function isInDomains(domains: string[], host: string): boolean {
  const labels = host.split(".");
  return labels
    .map((_, at) => labels.slice(at).join("."))
    .flatMap((name) => [name, `*.${name}`, `**.${name}`])
    .some((entry) => setOf(domains).has(entry) && coversHost(entry, host));
}

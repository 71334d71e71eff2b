import type { Condition } from "../ir/condition.js";
import { alternativesOf, any, some } from "../ir/logic.js";
import { branchFor } from "./as-regex.js";

const IN_ANY_FOLDER = "[^]*/";

/** Past this, an index of patterns does better. */
const MOST_NAMES = 64;

/** Names that are each looked for both at the start of a path and after any `/` become one regex. */
export function mergeFolders(node: Condition): Condition {
  if (node.kind !== "some") return node;
  const tests = alternativesOf(node.where);
  const branches = new Set(tests.flatMap((test) => branchFor(test) ?? []));
  const names = [...branches].filter((branch) => branches.has(IN_ANY_FOLDER + branch));
  if (names.length === 0 || names.length > MOST_NAMES) return node;
  const merged = new Set<unknown>(names.flatMap((name) => [name, IN_ANY_FOLDER + name]));
  return any([
    some(node.fact, { kind: "regex", source: `(?:^|/)(?:${names.join("|")})`, flags: "" }),
    some(node.fact, any(tests.filter((test) => !merged.has(branchFor(test))))),
  ]);
}

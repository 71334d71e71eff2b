import type { Condition } from "../ir/condition.js";
import { regexSourceOf } from "../ir/glob.js";
import { conjunctsOf } from "../ir/logic.js";

/** One pattern's test as a regex without flags that is tried at the start of a text, in linear time. */
export function branchFor(test: Condition): string | undefined {
  const [first, second, ...more] = conjunctsOf(test);
  if (more.length > 0 || !first) return undefined;
  // Only `specialiseGlobs` makes such regexes, and what it puts before one follows from it.
  const last = second ?? first;
  if (last.kind === "regex") {
    return last.flags === "" && last.source.startsWith("^") ? last.source.slice(1) : undefined;
  }
  if (!("text" in first) || (second && second.kind !== "oneLine")) return undefined;
  const text = regexSourceOf([{ kind: "text", text: first.text }]);
  const [onOneLine, anywhere] = {
    equals: [undefined, `${text}$`],
    prefix: [`${text}.*$`, text],
    suffix: [`.*${text}$`, `[^]*${text}$`],
    substring: [`(?=.*$).*${text}`, `[^]*${text}`],
  }[first.kind];
  return second ? onOneLine : anywhere;
}

export function oneOfBranches(branches: string[]): Condition {
  // An escaped `$` or `.` is text.
  const ends = branches.map((branch) => /(?<!\\)(?:\\\\)*((?:\.\*)?\$)$/.exec(branch)?.[1] ?? "");
  const end = [".*$", "$"].find((shared) => ends.every((own) => own.endsWith(shared))) ?? "";
  const bare = branches.map((branch) => branch.slice(0, branch.length - end.length));
  const start = sharedStart(bare);
  const choice = bare.map((branch) => branch.slice(start.length)).join("|");
  const source = branches.length === 1 ? `^${branches.join()}` : `^${start}(?:${choice})${end}`;
  return { kind: "regex", source, flags: "" };
}

/** Whole words only, so that the regex still reads like the patterns. */
function sharedStart(branches: string[]): string {
  const words = /^(?:[a-z\d]+[ _]+)*/i.exec(branches[0] ?? "")?.[0].match(/[^ _]+[ _]+/g) ?? [];
  while (!branches.every((branch) => branch.startsWith(words.join("")))) words.pop();
  return words.join("");
}

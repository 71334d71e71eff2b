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

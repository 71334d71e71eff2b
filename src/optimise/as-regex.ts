import type { Condition } from "../ir/condition.js";
import { regexSourceOf } from "../ir/glob.js";
import { conjunctsOf } from "../ir/logic.js";

/** One pattern's test as a regex without flags that is tried at the start of a text, in linear time. */
export function branchFor(test: Condition): string | undefined {
  const [first, second, ...more] = conjunctsOf(test);
  if (more.length > 0 || !first) return undefined;
  // Only `specialiseGlobs` makes such regexes.
  if (test.kind === "regex") {
    return test.flags === "" && test.source.startsWith("^") ? test.source.slice(1) : undefined;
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

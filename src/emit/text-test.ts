import type { TextTest } from "../ir/condition.js";
import { stepsOf, type GlobStep } from "../ir/glob.js";
import { js, regex, type Code } from "./code.js";
import type { Constants } from "./constants.js";

const STARS = { segment: js`restOfSegment`, line: js`restOfLine`, text: js`anyText` };

export function emitTextTest(
  test: TextTest,
  text: Code,
  constants: Constants,
  topic: string,
): Code {
  switch (test.kind) {
    case "equals":
      return js`${text} === ${test.text}`;
    case "prefix":
      return js`${text}.startsWith(${test.text})`;
    case "suffix":
      return js`${text}.endsWith(${test.text})`;
    case "substring":
      return js`${text}.includes(${test.text})`;
    case "oneLine":
      return js`isOneLine(${text})`;
    case "glob":
      return emitGlob(stepsOf(test), text);
    case "regex":
      return js`${constants.add(topic, regex(test.source, test.flags))}.test(${text})`;
    case "stringSet": {
      const set = js`/* @__PURE__ */ new Set(${constants.list(topic, test.texts)})`;
      return js`${constants.add(topic, set)}.has(${text})`;
    }
    case "prefixTrie": {
      const trie = js`/* @__PURE__ */ prefixTrie(${constants.list(topic, test.texts)})`;
      return js`hasPrefixIn(${text}, ${constants.add(topic, trie)})`;
    }
  }
}

function emitGlob(steps: GlobStep[], text: Code): Code {
  const between = [""];
  for (const step of steps) {
    if (step.kind === "text") between.splice(-1, 1, step.text);
    else if (step.kind === "star" && step.within === "text") between.push("");
    else return js`matchesGlob(${text}, ${steps.map(emitStep)})`;
  }
  return between.length > 1
    ? js`hasInOrder(${text}, ${between})`
    : js`${text} === ${between.join()}`;
}

/** A sticky regex stays a literal in place, so that each call gets its own `lastIndex`. */
function emitStep(step: GlobStep): Code {
  if (step.kind === "regex") return regex(step.source, step.flags);
  return step.kind === "text" ? js`${step.text}` : STARS[step.within];
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { interpret } from "../../src/index.js";
import { loadCases } from "../../src/review/cases/load.js";
import { runCases } from "../../src/review/cases/run.js";
import { updatedCases } from "../../src/review/cases/update.js";
import { rule, sourceOf } from "../support/modules.js";
import { seeded } from "../support/seeded.js";

const resultsOf = (text, reason = "No") => {
  const rules = [rule("deny", { tools: "bash" }, { reason, tags: ["a", "b"] })];
  return runCases(loadCases(sourceOf(text, "c.yaml")), interpret([sourceOf({ rules })]));
};
const updated = (text, reason) => updatedCases(sourceOf(text, "c.yaml"), resultsOf(text, reason));

/** Each `«old→new»` is all that may change. */
const sidesOf = (marked) => ["$1", "$2"].map((side) => marked.replace(/«([^]*?)→([^]*?)»/g, side));

const FILES = {
  "its layout, and the spelling of inputs": `%YAML 1.2
---
cases:
-   name:   "passes"     # aligned
    input: &in {tool: bash, arguments: {pin: 007, id: 1234567890123456789, n: 1.0, x: 0x1F}}
    expect: deny


-   name: >-
        folded over
        two lines
    input: {<<: *in, cwd: '/a'}
    expect: '«ask→deny»'    # a guess
-   {name: c, input: *in, expect: {action: "«ask→deny»", reason: No, tags: [a,«x→b»]}}
...
`,
  "comments and blocks in an expectation": `cases:
  - name: a
    expect:
      # why
      action: «allow→deny» # so
      reason: «|
        Two
        lines→No»

      tags:
      «- a→  [a, b]» # last
      ruleIndex: «[1]→0»
    input: { tool: bash }
`,
  "what is around a missing expectation": `cases:
  - name: a
    input: { tool: bash } # here«→
    expect: { action: deny, reason: No }»

  # next
  - name: b
    input:
      tool: bash
      text: |+
        kept

«→    expect: { action: deny, reason: No }
»  - { name: c, input: { tool: ls }«→, expect: { action: passthrough, reason: null }», }
  - { name: d, input: { tool: bash }, expect«→: { action: deny, reason: No }» }
  - { name: e, input: { tool: bash }, expect: «{}→{ action: deny, reason: No }» }
  - name: f
    expect: «→{ action: deny, reason: No } »# to do
    input: { tool: bash }
  - name: g
    input: { tool: bash }
    expect:«→ { action: deny, reason: No }»`,
  JSON: `{
\t"cases": [
\t\t{"name":"a","input":{"tool":"bash","id":1234567890123456789,"n":1.0},"expect":"«ask→deny»"},
\t\t{
\t\t\t"name": "\\u0062",
\t\t\t"input": { "tool": "bash" }«→,
\t\t\t"expect": { "action": "deny", "reason": "No" }»
\t\t}
\t]
}`,
  "aliases that are mended with their anchor": `cases:
  - &a { name: a, input: { tool: bash }, expect: &no { action: deny, reason: «Old→No» } }
  - { name: b, input: { tool: bash }, expect: *no }
  - { <<: *a, name: c }
  - *a
`,
  "an anchor whose alias fails": `cases:
  - &a { name: a, input: { tool: bash }, expect: &no { action: deny } }
  - &b { name: b, input: { tool: ls }, expect: «*no→{ action: passthrough }» }
  - *b
  - { <<: *a, input: { tool: ls }«→, expect: { action: passthrough }» }
  - { name: e, input: { tool: ls }, expect: { <<: *no«→, action: passthrough» } }
`,
  "the values of what shares a mended expectation": `cases:
  - &a { name: a, input: { tool: ls, n: 007 }, expect: &no «deny→passthrough» }
  - { name: «*no→deny», input: { tool: bash }, expect: «*no→deny» }
  - { <<: *a, input: { tool: bash }«→, expect: deny» }
`,
};

test.each(Object.entries(FILES))("an update keeps %s", (_, marked) => {
  const forms = [
    marked,
    `\uFEFF${marked.replaceAll("\n", "\r\n")}`,
    marked.replaceAll("\n", "\r"),
    marked.replace(/\n(?![^«]*»)/g, (end, offset) => (offset > 40 ? "\r\n" : end)),
  ];
  for (const [before, after] of forms.map(sidesOf)) expect(updated(before)).toBe(after);
});

test("an expectation that cannot be mended in place is named", () => {
  const text = "cases:\n  - name: a\n    input: { tool: bash }\n    expect: { ruleIndex: !!str 1 }";
  expect(() => updated(text)).toThrow(/c\.yaml:4:\d+: error: this cannot be updated in place/);
});

test("any reason is written so that it is read back", () => {
  const unit = fc.constantFrom(..."a1 \n\t\r:#,'\"\\[]{}&*!|>-?%@`~é\u0085\u2028", "null", "---");
  const reasons = fc.string({ unit }).filter((reason) => /\S/.test(reason));
  const property = fc.property(
    reasons,
    fc.constantFrom(...Object.values(FILES)),
    (reason, file) => {
      const [before] = sidesOf(file);
      const mended = resultsOf(before, reason).map(({ name, input }) => [name, input, true]);
      const results = resultsOf(updated(before, reason), reason);
      expect(results.map(({ name, input, passed }) => [name, input, passed])).toEqual(mended);
    },
  );
  fc.assert(property, seeded(300));
});

import ts from "typescript";
import { expect, test } from "vitest";
import { compile } from "../../src/index.js";
import { bothEngines, outcome, rule, rulebookOf, sourceOf } from "../support/modules.js";

const HOSTILE = [
  '"; escaped(); "',
  "*/ escaped(); /*",
  "\nescaped();",
  "\u2028escaped();",
  "\rescaped();",
  "`${escaped()}`",
  "/ + escaped() + /",
  "</script><!--",
  "@ts-nocheck # sourceMappingURL=a",
  "\u202eescaped",
  "__proto__",
  "\ud83d",
  "\\",
  "/*~*/\n\n",
];

function identifiersIn(code) {
  const names = [];
  const visit = (node) =>
    ts.isIdentifier(node) ? void names.push(node.text) : ts.forEachChild(node, visit);
  visit(ts.createSourceFile("module.ts", code, ts.ScriptTarget.ES2022));
  return names;
}

async function expectInert(source, options) {
  for (const target of ["ts", "js"]) {
    const { code, declarations = "" } = await compile([source], { ...options, target });
    expect(identifiersIn(code + declarations)).not.toContain("escaped");
    expect(code + declarations).not.toMatch(/<\/script|<!--|[\r\u2028\u202e]|\/\/.*@ts-nocheck/);
  }
}

test.each([
  ["glob", 0],
  ["regex", 0],
  ["glob", 60],
])("a rule file's text stays text: %s mode, %i more rules", async (patternMode, padding) => {
  const literal = (text) => text.replace(/[\\*?[\]$(){}+]/g, "\\$&");
  const rules = HOSTILE.map((text) => ({
    action: "deny",
    reason: `a ${text}`,
    description: `a ${text}`,
    tags: [text],
    match: { params: { [`${text}`]: `${literal(text)}[a]` }, absent: `no ${text}` },
  }));
  rules.push(...Array.from({ length: padding }, (_, n) => rule("ask", { tools: `tool${n}` })));
  const source = sourceOf({ rules }, "a\n escaped() *\u2028.json");
  await expectInert(source, { patternMode });
  const { decide } = await bothEngines([source], { patternMode });
  for (const text of HOSTILE) {
    const decision = decide({ tool: "t", arguments: { [text]: `${text}a` } });
    expect(decision).toMatchObject({ reason: `a ${text}`, tags: [text] });
  }
});

test("a rulebook's text stays text", async () => {
  const rules = HOSTILE.map((text, at) => ({
    rule_id: at === 0 ? "constructor" : `r.${at}`,
    condition: { field: "a", operator: "eq", value: text },
    outcome: outcome(`a ${text}`),
  }));
  const properties = Object.fromEntries(HOSTILE.map((text) => [`a ${text}`, { type: "string" }]));
  const source = sourceOf(
    rulebookOf([], { rules, version: HOSTILE[2], input_schema: { properties } }),
  );
  await expectInert(source);
  const { decide } = await bothEngines([source]);
  expect(HOSTILE.map((a) => decide({ a }).action)).toEqual(HOSTILE.map((text) => `a ${text}`));
});

test("a JavaScript module has no stray directive", async () => {
  const source = sourceOf({ rules: [rule("deny", { tools: "bash" })] });
  expect((await compile([source], { target: "js" })).code).not.toContain("use strict");
});

test("a module carries only the helpers that it uses", async () => {
  const { code } = await compile([sourceOf({ rules: [rule("deny", { tools: "bash" })] })], {
    target: "js",
  });
  const functions = [...code.matchAll(/^(?:export )?function (\w+)/gm)].map(([, name]) => name);
  expect(functions).toContain("decide");
  expect(functions.filter((name) => /url|split|glob|path|target/i.test(name))).toEqual([]);
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../src/index.js";
import { asTable, rule, rulebookOf, sourceOf } from "../support/modules.js";
import { ruleFileCase } from "../support/rule-files.js";
import { rulebookCase } from "../support/rulebooks.js";
import { seeded } from "../support/seeded.js";
import { typeErrors } from "../support/type-check.js";

const leaf = (field, operator, value) => ({ field, operator, value });

test("emitted TypeScript passes the strictest checks", async () => {
  const awkward = [
    "",
    { rules: [rule("deny")] },
    { rules: [rule("deny", {}, { enabled: false })] },
    {
      rules: [
        rule("deny", { tools: "a" }),
        rule("ask", { tools: ["a", "b"] }),
        rule("ask", { tools: "a" }),
      ],
    },
    rulebookOf([{ all: [leaf("a", "eq", "x"), leaf("a", "eq", "y")] }]),
    rulebookOf([leaf("a", "exists"), leaf("a", "gt", 1), leaf("a", "eq", 2), leaf("a", "in", "x")]),
  ];
  const cases = [
    ...awkward.map((policy) => ({ sources: [sourceOf(policy)] })),
    ...fc.sample(ruleFileCase(), seeded(15)),
    ...fc.sample(ruleFileCase({ more: { hardened: true } }), seeded(1)),
    ...[{}, { hardened: true }].flatMap((more) =>
      fc
        .sample(ruleFileCase({ minRules: 90, maxRules: 120, more }), seeded(1))
        .flatMap((large) => [large, { ...large, sources: asTable(large.sources) }]),
    ),
    ...fc.sample(rulebookCase, seeded(20)),
  ];
  const files = {};
  for (const [at, { sources, options }] of cases.entries()) {
    files[`${at}.mts`] = (await compile(sources, options)).code;
  }
  expect(typeErrors(files)).toEqual([]);
});

test.each(["ts", "js"])(
  "a rulebook's %s module has typed inputs and literal results",
  async (target) => {
    const text = readFileSync("examples/refunds/refunds.rulebook.yaml", "utf8");
    const { code, declarations } = await compile([sourceOf(text)], { target });
    const use = `
    import { decide, record, type Answer, type ExactInputs } from "./refunds.mjs";
    const order = { total_cents: 1, days_since_delivery: 1 };
    const decision = decide({ order, reason: "damaged", channel: "web" });
    export const verdict: "HOLD" | "REFUND" | "DECLINE" | "NEEDS_INPUT" = decision.verdict;
    export const missing: string[] = decision.status === "needs_input" ? decision.missing_fields : [];
    export const hash: string = (await record({ order, reason: "damaged" })).policy_hash;
    export const paid: "REFUND" | undefined = decision.decision === "yes" ? decision.verdict : undefined;
    export const answer: Answer | undefined = decision.status === "ok" ? decision : undefined;
    const exact: ExactInputs = { order, reason: "damaged" };
    decide(exact);
    // @ts-expect-error the rulebook has no such field
    export const misspelt: ExactInputs = { order: { ...order, totl_cents: 1 }, reason: "damaged" };
    // @ts-expect-error reason is required
    decide({ order });
    // @ts-expect-error total_cents is a number
    decide({ order: { ...order, total_cents: "1" }, reason: "damaged" });
  `;
    const module = target === "ts" ? { "refunds.mts": code } : { "refunds.d.mts": declarations };
    expect(typeErrors({ ...module, "use.mts": use })).toEqual([]);
  },
);

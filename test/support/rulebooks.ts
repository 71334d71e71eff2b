import fc from "fast-check";
import { outcome, sourceOf } from "./modules.js";

const of = fc.constantFrom;

const field = of(
  "a",
  "a",
  "b",
  "n",
  "o",
  "o.a",
  "o.o.b",
  "constructor",
  "o.__proto__",
  "a-b",
  "class",
  "a.length",
);
const scalar = of(0, -0, 1, 2, 1.5, -3, "", "a", "ab", "1", true, false, null);
const value = fc.oneof(
  scalar,
  scalar,
  fc.array(scalar, { maxLength: 8 }),
  of({}, [[]], [{ a: 1 }]),
);
const OPERATORS = "exists not_exists eq neq gt gte lt lte in not_in contains not_contains".split(
  " ",
);

const leaf = fc.oneof(
  fc.record({ field, operator: of(...OPERATORS), value }, { requiredKeys: ["field", "operator"] }),
  fc.record({ field, operator: of("in", "not_in"), value: fc.array(scalar, { maxLength: 9 }) }),
  fc.record({ field, operator: of("gt", "gte", "lt", "lte", "eq"), value: of(0, 1, 2, 1.5) }),
  fc.record({ field, operator: of("eq", "contains"), value: scalar }),
);

export const { condition } = fc.letrec((tie) => {
  const children = fc.array(tie("condition"), { minLength: 1, maxLength: 3 });
  return {
    condition: fc.oneof(
      { maxDepth: 2 },
      leaf,
      fc.record({ all: children }),
      fc.record({ all: children }),
      fc.record({ any: children }),
      fc.record({ not: tie("condition") }),
    ),
  };
});

const type = of("array", "object", "number", "integer", "string", "boolean", "null");
const inputSchema = fc.record(
  {
    required: fc.array(field, { maxLength: 1 }),
    properties: fc.dictionary(field, fc.record({ type }), { maxKeys: 2 }),
  },
  { requiredKeys: [] },
);

export const rulebookRule = fc.record(
  { rule_id: fc.stringMatching(/^[ab][_.:\-0ab]{1,2}$/), priority: of(-1, 0, 1), condition },
  { requiredKeys: ["rule_id", "condition"] },
);

export const rulebook = fc
  .record(
    {
      rules: fc.uniqueArray(rulebookRule, {
        minLength: 1,
        maxLength: 12,
        selector: (r) => r.rule_id,
      }),
      input_schema: inputSchema,
    },
    { requiredKeys: ["rules"] },
  )
  .map(({ rules, ...rest }) => ({
    schema_version: "rulebook_v1",
    rulebook_id: "generated",
    version: "1",
    ...rest,
    rules: rules.map((rule) => ({ ...rule, outcome: outcome(rule.rule_id) })),
    default_outcome: outcome("default"),
  }));

/** Sets fields that rules read to values that rules name, as own properties. */
export const inputs = fc
  .array(fc.tuple(field, value), { maxLength: 10, size: "max" })
  .map((entries) => {
    const root = {};
    for (const [path, item] of entries) {
      const keys = path.split(".");
      keys.reduce((object, key, at) => {
        const old = Object.hasOwn(object, key) ? object[key] : undefined;
        const inner = old && Object.getPrototypeOf(old) === Object.prototype ? old : {};
        const value = at === keys.length - 1 ? structuredClone(item) : inner;
        Object.defineProperty(object, key, { value, enumerable: true, configurable: true });
        return value;
      }, root);
    }
    return root;
  });

export const rulebookCase = fc
  .record({
    rulebook,
    inputs: fc.array(fc.oneof({ arbitrary: inputs, weight: 20 }, { arbitrary: value, weight: 1 }), {
      minLength: 1,
      maxLength: 60,
      size: "max",
    }),
  })
  .map(({ rulebook, inputs }) => ({ sources: [sourceOf(rulebook, "rulebook.json")], inputs }));

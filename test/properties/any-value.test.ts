import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadCases } from "../../src/review/cases/load.js";
import { runCases } from "../../src/review/cases/run.js";
import { updatedCases } from "../../src/review/cases/update.js";
import { interpret, PolicyError } from "../../src/index.js";
import { loadPolicy } from "../../src/load/load.js";
import { lower } from "../../src/lower/lower.js";
import { loadConfig } from "../../src/project/config.js";
import { handleRequest, memoryStore } from "../../src/requests/index.js";
import { POLICY, workspace } from "../support/cli.js";
import { bash, json, rule, rulebookOf, sourceOf } from "../support/modules.js";
import { requestOf } from "../support/requests.js";
import { seeded } from "../support/seeded.js";

const TEXTS = [
  "",
  " ",
  "1",
  "!",
  "!a",
  "*",
  "**",
  "[",
  "(",
  "{",
  "\\",
  "\0",
  "\ud800",
  "constructor",
];
const PATHS = [".", "p.yaml/*", "p.yaml/a", "a\0/*", "x".repeat(300), "*".repeat(70_000)];
const SCALARS = [null, true, 0, -1, 0.5, 1e300, ...TEXTS, ...PATHS];
const AWKWARD = [...SCALARS, [], {}, [[]], [{}], [null], ["!"], [""], { toString: 1 }, { a: {} }];

const anyValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.array(fc.constantFrom(...AWKWARD), { maxLength: 2 }),
  fc.dictionary(fc.constantFrom(...TEXTS, "toString", "__proto__"), fc.constantFrom(...AWKWARD), {
    maxKeys: 2,
  }),
);

/** The path of every key that a schema names, in every branch. A reference is entered once a path. */
function pathsIn(schema, root = schema, entered = []) {
  if (typeof schema !== "object" || entered.includes(schema.$ref)) return [];
  const under = (key, inner) => [[key], ...pathsIn(inner, root, entered).map((at) => [key, ...at])];
  const branches = [schema.then, schema.else, schema.allOf, schema.anyOf, schema.oneOf].flat();
  const referred = schema.$ref && root.$defs[schema.$ref.split("/").at(-1)];
  return [
    ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => under(key, inner)),
    ...(schema.items ? under(0, schema.items) : []),
    ...(schema.additionalProperties ? under("a", schema.additionalProperties) : []),
    ...branches.flatMap((branch) => pathsIn(branch, root, entered)),
    ...pathsIn(referred, root, [...entered, schema.$ref]),
  ];
}

function withValue(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  if (key === 0) return [withValue(Array.isArray(whole) ? whole[0] : undefined, rest, value)];
  return { ...(typeof whole === "object" && whole), [key]: withValue(whole?.[key], rest, value) };
}

function schemaPaths(name, prefix = []) {
  const schema = JSON.parse(readFileSync(`schemas/${name}.schema.json`, "utf8"));
  return [[], ...pathsIn(schema)].map((at) => [...prefix, ...at]);
}

const keysUnder = (prefix, keys) => keys.split(" ").map((key) => [...prefix, key]);

function usePolicy(value, options) {
  const sources = [sourceOf(value)];
  lower(loadPolicy(sources, options).policy);
  interpret(sources, options).decide(bash("rm a"));
}

const FORMATS = {
  config: {
    paths: schemaPaths("config"),
    valid: { policies: [{ files: "p.yaml" }] },
    use(value, folder) {
      for (const job of loadConfig(sourceOf(value, folder.path("policyc.config.yaml"))).jobs) {
        // Either would crash the command that takes the job.
        expect(job.files).not.toEqual([]);
        expect([job.output, job.cases].join()).not.toContain("\0");
      }
    },
  },
  "cases file": {
    paths: [
      ...schemaPaths("cases"),
      ...keysUnder(["cases", 0, "input"], "tool arguments cwd agents env platform"),
      ...keysUnder(["cases", 0, "connection"], "host port scheme ips"),
      ...keysUnder(["cases", 0, "expect"], "action reason ruleIndex tags source step"),
    ],
    valid: { cases: [{ name: "a", input: bash("ls") }] },
    use(value) {
      const source = sourceOf(value);
      updatedCases(source, runCases(loadCases(source), interpret([sourceOf(POLICY)])));
    },
  },
  "rule file": {
    paths: schemaPaths("rule-file"),
    valid: { rules: [rule("deny")] },
    use: (value) => usePolicy(value, {}),
  },
  rulebook: {
    paths: schemaPaths("rulebook"),
    valid: rulebookOf([{ field: "a", operator: "eq", value: 1 }]),
    use: (value) => usePolicy(value, {}),
  },
  request: {
    paths: [...schemaPaths("request"), ...schemaPaths("rulebook", ["input", "rulebook"])],
    valid: requestOf("op", { a: 1 }),
    use: (value) => handleRequest(JSON.parse(json(value)), memoryStore()),
  },
};

describe.each(Object.entries(FORMATS))("a %s", (_, { paths, valid, use }) => {
  test("is used or refused, whatever the value of any key", async () => {
    const folder = workspace({ "p.yaml": POLICY });
    await use(valid, folder);
    const distinct = [...new Map(paths.map((at) => [at.join("."), at]))];
    expect(distinct.length).toBeGreaterThan(10);
    const { seed, numRuns } = seeded(8);
    const crashes = [];
    for (const [index, [name, at]] of distinct.entries()) {
      for (const value of [...AWKWARD, ...fc.sample(anyValue, { seed: seed + index, numRuns })]) {
        try {
          await use(withValue(valid, at, value), folder);
        } catch (error) {
          if (!(error instanceof PolicyError))
            crashes.push(`${name}: ${json(value).slice(0, 40)}: ${String(error).slice(0, 90)}`);
        }
      }
    }
    expect(crashes).toEqual([]);
  });
});

test("a quoted version is told to drop its quotes", () => {
  expect(() => loadConfig(sourceOf('version: "1"\npolicies: [{ files: a }]', "c.yaml"))).toThrow(
    /c\.yaml:1:10: error: `version` must be `1`.*hint: write `1`, without quotes/s,
  );
});

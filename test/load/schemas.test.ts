import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (file) => JSON.parse(readFileSync(`schemas/${file}`, "utf8"));

/** Each key that a file of this schema may have, with the schema of its value. */
function keysIn(node) {
  if (typeof node !== "object" || node === null) return [];
  const { properties = {}, ...others } = node;
  delete others.if;
  const inner = [...Object.values(properties), ...Object.values(others)];
  return [...Object.entries(properties), ...inner.flatMap(keysIn)];
}

test.each(readdirSync("schemas"))("%s describes every key, for editors", (file) => {
  const schema = read(file);
  const targetOf = ($ref) => {
    const [other, ...keys] = $ref.split(/#?\//);
    return keys.reduce((node, key) => node[key], other ? read(other) : schema);
  };
  const isDescribed = ({ description, $ref }) =>
    description ?? ($ref && targetOf($ref).description);
  const keys = keysIn(schema);
  expect(keys.length).toBeGreaterThan(5);
  expect(keys.filter(([, value]) => !isDescribed(value)).map(([key]) => key)).toEqual([]);
});

test("every operator has a description", () => {
  const { operator } = read("rulebook.schema.json").$defs.leaf.properties;
  expect(operator.enumDescriptions).toHaveLength(operator.enum.length);
});

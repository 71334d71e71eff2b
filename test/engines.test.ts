import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

test("the package asks for the Node versions that unplugin, its strictest dependency, does", () => {
  expect(read("package.json").engines).toEqual(read("node_modules/unplugin/package.json").engines);
});

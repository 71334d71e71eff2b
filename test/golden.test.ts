import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile } from "../src/index.js";
import { jsonLines } from "./support/cli.js";
import { bothEngines } from "./support/modules.js";

// `npm run golden` rewrites the files that these tests compare with.
test.each(readdirSync("golden"))("golden/%s", async (name) => {
  const read = (file) => readFileSync(`golden/${name}/${file}`, "utf8");
  const expectFile = (text, file) => expect(text).toMatchFileSnapshot(`../golden/${name}/${file}`);
  const tables = readdirSync(`golden/${name}`).filter((file) => file.endsWith(".csv"));
  const sources = ["policy.yaml", ...tables].map((path) => ({ path, text: read(path) }));
  const options = existsSync(`golden/${name}/options.json`) ? JSON.parse(read("options.json")) : {};

  const { code, declarations } = await compile(sources, options);
  // A split case leaves out the file of helpers, which the cases that are whole show.
  await expectFile(code, `module.${options.target ?? "ts"}`);
  if (options.target === "js") await expectFile(declarations, "module.d.ts");

  const module = await bothEngines(sources, { ...options, runtimeImport: undefined });
  let decisions = "";
  for (const line of jsonLines(read("inputs.jsonl"))) {
    const [[fn, input]] = Object.entries(line);
    decisions += `${JSON.stringify(await module[fn](input))}\n`;
  }
  await expectFile(decisions, "decisions.jsonl");
});

// Compiles the schemas ahead of time: edge runtimes forbid code generation, and a command starts sooner.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";

const ajv = new Ajv2020({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  strictTypes: false,
  keywords: ["patternErrorMessage", "enumDescriptions"],
  code: { source: true, esm: true },
});

const exported = {};
for (const file of readdirSync("schemas")) {
  const name = file
    .replace(".schema.json", "")
    .replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  ajv.addSchema(JSON.parse(readFileSync(`schemas/${file}`, "utf8")), file);
  exported[name] = file;
}

const code = standalone(ajv, exported).replaceAll(
  'require("ajv/dist/runtime/ucs2length").default',
  "(text) => [...text].length",
);
if (code.includes("require(")) throw new Error("The validators need a helper from ajv at run time");
mkdirSync("dist", { recursive: true });
writeFileSync("dist/validators.js", code);

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { inspect } from "node:util";
import { json } from "../support/modules.js";

/** Writes a script that shows the disagreement, and exits with 1 for as long as it lasts. */
export function writeReproducer(path, { sources, options, name, input }) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    `import { deepStrictEqual } from "node:assert";
import { compile, interpret } from "policyc";

const sources = ${JSON.stringify(sources, null, 2)};
const options = ${JSON.stringify(options)};
const input = JSON.parse(${JSON.stringify(json(input))});

const { code } = await compile(sources, { ...options, target: "js" });
const module = await import(\`data:text/javascript,\${encodeURIComponent(code)}\`);
deepStrictEqual(await module.${name}(input), await interpret(sources, options).${name}(input));
`,
  );
}

export function describe({ name, input, module, interpreter }) {
  const shown = (value) => inspect(value, { depth: null, breakLength: Infinity, compact: true });
  return [
    `  ${name}(${json(input)})`,
    `  module:      ${shown(module)}`,
    `  interpreter: ${shown(interpreter)}`,
  ].join("\n");
}

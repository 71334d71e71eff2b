// ZEN with a decision graph, which is where its tables are.
import { fileURLToPath } from "node:url";
import { nativeParts } from "./zen-engine.mjs";
import { MODELS } from "./zen/models.mjs";

export { name, packageName } from "./zen-engine.mjs";
export const awaited = true;

/** It tries a table's rows in turn, so a pass over every input of a large one would take a minute. */
export const mostTimed = 256;

export function build(task) {
  const { graph, outcomes } = MODELS[task.kind](task);
  const loader = fileURLToPath(new URL("zen/load.mjs", import.meta.url));
  return {
    entry: `
      import { load } from ${JSON.stringify(loader)};
      export const decide = load(${JSON.stringify(graph)}, ${JSON.stringify(outcomes)});
    `,
    ...nativeParts(),
  };
}

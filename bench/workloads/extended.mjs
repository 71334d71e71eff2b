import { INPUT_COUNT } from "./index.mjs";
import { payments } from "./payments.mjs";
import { createRandom, repeat } from "./random.mjs";
import { articles, tariffs, zones } from "./tables.mjs";

const MAKERS = { payments, tariffs, articles, zones };

/** An extended rulebook with its tables, and inputs for it as JSON texts. `rowCount` sizes a large table. */
export function extendedWorkload(name, seed, rowCount) {
  const { input, ...rulebook } = MAKERS[name](createRandom(seed), rowCount);
  return { ...rulebook, lines: repeat(INPUT_COUNT, () => JSON.stringify(input())) };
}

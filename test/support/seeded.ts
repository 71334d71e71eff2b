/** Settings for fast-check. `SEED` and `SCALE` in the environment make a run longer or different. */
export function seeded(runs) {
  const { SEED = "1", SCALE = "1" } = process.env;
  return { seed: Number(SEED), numRuns: Math.ceil(runs * Number(SCALE)) };
}

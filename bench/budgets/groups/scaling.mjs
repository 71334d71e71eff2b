// Ten times the input should cost about ten times the time.
import { duration } from "../../lib/format.mjs";
import { NEAR_MISSES, policy } from "../near-misses.mjs";

const SIZES = [16 * 1024, 160 * 1024];

export function* scaling({ compile, measure }) {
  // Small and large policies may compile to different code.
  for (const { count, source } of [policy(1), policy(25)]) {
    const { moduleFile } = compile(source).files;
    for (const shape of Object.keys(NEAR_MISSES)) {
      const { ratio, subjectNs, baseNs } = measure("scaling", { moduleFile, shape, sizes: SIZES });
      const detail = `16 KB ${duration(baseNs)}, 160 KB ${duration(subjectNs)}`;
      yield { subject: `${shape}, ${count} rules`, value: ratio, budget: 15, unit: "×", detail };
    }
  }
}

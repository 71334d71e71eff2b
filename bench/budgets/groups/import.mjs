// Importing a module, against the least that an interpreter must do at start-up: parse the source.
import { duration } from "../../lib/format.mjs";
import { median } from "../../lib/timing.mjs";

export function* importCost({ build, measure, quick }) {
  for (const name of ["agent-256", "agent-10k", "egress-100k"]) {
    const { files } = build(name);
    const pairs = Array.from({ length: quick ? 1 : 7 }, () => [
      measure("import", files),
      measure("parse", files),
    ]);
    const [importNs, parseNs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    const detail = `import ${duration(importNs)}, yaml.parse ${duration(parseNs)}`;
    yield { subject: name, value: importNs / parseNs, budget: 0.1, unit: "parses", detail };
  }
}

// Hardened mode may cost six times what exact mode may.
import { shippedBytes } from "./size.mjs";
import { speedOf } from "./speed.mjs";

const PACKS = "rules: [{ use: recommended }, { use: develop }]";

export function* hardened(exact) {
  const context = exact.hardened();
  for (const name of ["agent-25", "agent-256", "agent-10k", "egress-100k"]) {
    const row = speedOf(name, context);
    yield { ...row, budget: 6 * row.budget };
  }
  const value = shippedBytes(context.build("agent-25").files);
  yield { subject: "agent-25, size", value, budget: 32 * 1024, unit: "B" };
  const packs = context.compile({ path: "packs.yaml", text: PACKS });
  yield {
    subject: "all packs, size",
    value: shippedBytes(packs.files),
    budget: 64 * 1024,
    unit: "B",
  };
}

// Hardened mode may cost four times what exact mode may.
import { shippedBytes } from "./size.mjs";
import { speedOf } from "./speed.mjs";

export function* hardened(exact) {
  const context = exact.hardened();
  for (const name of ["agent-25", "agent-256", "agent-10k", "egress-100k"]) {
    const row = speedOf(name, context);
    yield { ...row, budget: 4 * row.budget };
  }
  const value = shippedBytes(context.build("agent-25").files);
  yield { subject: "agent-25, size", value, budget: 10_240, unit: "B" };
}

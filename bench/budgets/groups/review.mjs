// `check`, and a `diff` of one rule, against compiling the same policy. Each has a fresh process.
import { duration } from "../../lib/format.mjs";

export function* review({ build, measure }) {
  for (const name of ["agent-256", "rulebook-100", "agent-10k"]) {
    const { files, compileNs } = build(name);
    for (const tool of ["check", "diff"]) {
      const { ns, found } = measure("review", { ...files, tool });
      const detail = `${duration(ns)}; ${found}`;
      yield {
        subject: `${tool} ${name}`,
        value: ns / compileNs,
        budget: 5,
        unit: "compiles",
        detail,
      };
    }
  }
}

// The compiler's own time and memory.
import { duration } from "../../lib/format.mjs";
import { median } from "../../lib/timing.mjs";

const WORKLOADS = [
  "agent-25",
  "agent-256",
  "agent-10k",
  "egress-100k",
  "rulebook-8",
  "rulebook-100",
];

export function* compileCost({ build, measure, quick }) {
  const pair = [build("agent-10k"), build("agent-256")];
  const runs = quick
    ? [pair]
    : Array.from({ length: 3 }, () => pair.map(({ files }) => measure("compile", files)));
  const [large, small] = [0, 1].map((side) => median(runs.map((run) => run[side].compileNs)));
  yield {
    subject: "agent-10k against agent-256",
    value: large / small,
    budget: 50,
    unit: "×",
    detail: `${duration(large)} against ${duration(small)}`,
  };

  for (const name of WORKLOADS) {
    const { peakBytes, compileNs } = build(name);
    const detail = `compiles in ${duration(compileNs)}`;
    yield {
      subject: `${name}, peak RSS`,
      value: peakBytes / 2 ** 30,
      budget: 1.5,
      unit: "GB",
      detail,
    };
  }
}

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

function* smallCompile(subject, { build, measure, quick }) {
  const runs = Array.from({ length: quick ? 1 : 7 }, () => ({
    ...measure("small-compile", build("agent-25").files),
    loadNs: measure("load-libraries", {}),
  }));
  const [first, load, rebuild] = ["firstNs", "loadNs", "rebuildNs"].map((key) =>
    median(runs.map((run) => run[key])),
  );
  yield {
    subject: `${subject}, against loading ts-morph and prettier`,
    value: first / load,
    budget: 2,
    unit: "×",
    detail: `${duration(first)} against ${duration(load)}`,
  };
  yield { subject: `${subject}, a rebuild`, value: rebuild / 1e6, budget: 200, unit: "ms" };
}

export function* compileCost(context) {
  yield* smallCompile("agent-25", context);
  yield* smallCompile("agent-25, hardened", context.hardened());

  const { build, measure, quick } = context;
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

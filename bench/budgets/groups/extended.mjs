// Extended rulebooks: the example and a large table against their peers, and how tables scale.
import { duration } from "../../lib/format.mjs";
import { median } from "../../lib/timing.mjs";
import { extendedWorkload } from "../../workloads/extended.mjs";
import { shippedBytes } from "./size.mjs";

const ROW_COUNTS = [
  [1000, 10_000],
  [5000, 50_000],
];

function ratioRow(subject, budget, { ratio, subjectNs, baseNs }) {
  const detail = `${duration(subjectNs)} against ${duration(baseNs)}`;
  return { subject, value: ratio, budget, unit: "×", detail };
}

export function* extended({ compile, measure, seed }) {
  const example = measure("peers", { name: "payments", seed });
  yield ratioRow("payments, against hand-written code", 1.5, example.handWritten);
  // A budget is an upper bound, so 50 times as fast is a fiftieth of the cost.
  yield ratioRow("payments, against ZEN", 1 / 50, example.zen);
  yield ratioRow("tariffs, against ZEN", 1 / 50, measure("peers", { name: "tariffs", seed }).zen);
  const { source, tables } = extendedWorkload("payments", seed);
  const value = shippedBytes(compile(source, [], tables).files);
  yield { subject: "payments, gzipped", value, budget: 4096, unit: "B" };
}

export function* tables({ compile, measure, seed, quick }) {
  for (const [name, keys] of Object.entries({ articles: "equality", zones: "ranges" })) {
    for (const counts of ROW_COUNTS) {
      const [small, large] = counts.map((count) => {
        const { source, lines, tables } = extendedWorkload(name, seed, count);
        return compile(source, lines, tables);
      });
      const [few, many] = counts.map((count) => count.toLocaleString("en-US"));
      const subject = `${keys}, ${many} rows against ${few}`;
      const cost = measure("rows", { small: small.files, large: large.files });
      yield ratioRow(`${subject}, to decide`, 2, cost);

      const again = () => [large, small].map(({ files }) => measure("compile", files));
      const runs = [[large, small], ...(quick ? [] : [again(), again()])];
      const [subjectNs, baseNs] = [0, 1].map((side) =>
        median(runs.map((run) => run[side].compileNs)),
      );
      yield ratioRow(`${subject}, to compile`, 12, {
        ratio: subjectNs / baseNs,
        subjectNs,
        baseNs,
      });
    }
  }
}

// A large table's cost of a decision against a small one's.
import { costRatio } from "../../lib/timing.mjs";
import { assertSampleAgrees, subjectOf } from "./built.mjs";

const { small, large, quick } = JSON.parse(process.argv[2]);
const [subject, base] = [await subjectOf(large), await subjectOf(small)];
const cost = await costRatio(subject, base, quick);

await assertSampleAgrees(large, subject, { quick });
await assertSampleAgrees(small, base, { quick });
console.log(JSON.stringify(cost));

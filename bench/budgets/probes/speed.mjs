import { costRatio } from "../../lib/timing.mjs";
import { assertSampleAgrees, subjectOf } from "./built.mjs";

const { options, quick, ...files } = JSON.parse(process.argv[2]);
const subject = await subjectOf(files);
const cost = await costRatio(subject, { run: JSON.parse, inputs: subject.lines }, quick);

await assertSampleAgrees(files, subject, { options, quick });
console.log(JSON.stringify(cost));

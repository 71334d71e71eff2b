import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { assertAgreement } from "../../lib/agreement.mjs";
import { costRatio } from "../../lib/timing.mjs";

const { path, sourceFile, inputsFile, moduleFile, options, quick } = JSON.parse(process.argv[2]);
const { decide } = await import(pathToFileURL(moduleFile));
const lines = JSON.parse(readFileSync(inputsFile, "utf8"));
const inputs = lines.map((line) => JSON.parse(line));

const cost = await costRatio({ run: decide, inputs }, { run: JSON.parse, inputs: lines }, quick);

// Afterwards, to keep the library out of the timed heap; a sample, as large policies interpret slowly.
const { interpret } = await import("../../policyc.mjs");
const reference = interpret([{ path, text: readFileSync(sourceFile, "utf8") }], options);
const sample = inputs.slice(0, quick ? 20 : 200);
await assertAgreement(
  path,
  decide,
  sample,
  sample.map((input) => reference.decide(input)),
);

console.log(JSON.stringify(cost));

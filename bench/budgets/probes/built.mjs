// What the probes read of the files that `compile` in context.mjs writes.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { assertAgreement } from "../../lib/agreement.mjs";

export function sourcesOf({ path, sourceFile, tablesFile }) {
  const tables = JSON.parse(readFileSync(tablesFile, "utf8"));
  return [{ path, text: readFileSync(sourceFile, "utf8") }, ...tables];
}

export async function subjectOf({ moduleFile, inputsFile }) {
  const { decide } = await import(pathToFileURL(moduleFile));
  const lines = JSON.parse(readFileSync(inputsFile, "utf8"));
  return { run: decide, lines, inputs: lines.map((line) => JSON.parse(line)) };
}

/** After the timing, to keep the library out of the timed heap; a sample, as large policies interpret slowly. */
export async function assertSampleAgrees(files, { run, inputs }, { options, quick }) {
  const { interpret } = await import("../../policyc.mjs");
  const reference = interpret(sourcesOf(files), options);
  const sample = inputs.slice(0, quick ? 20 : 200);
  const expected = sample.map((input) => reference.decide(input));
  await assertAgreement(files.path, run, sample, expected);
}

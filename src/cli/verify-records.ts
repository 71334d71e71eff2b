import { isObject } from "../../templates/values.js";
import { counted, printable } from "../diagnostics/wording.js";
import type { Policy } from "../policy/policy.js";
import type { Rulebook } from "../policy/rulebook.js";
import { faultsGiven, faultsOf } from "../review/verify/record.js";
import { EXIT, Failure } from "./failure.js";
import { readInputs, type Input } from "./inputs.js";
import { print } from "./streams.js";

/** Checks each record of a file. Inputs, if there are any, come in the same order. */
export async function verifyRecords(
  policy: Policy,
  path: string,
  inputsPath: string | undefined,
): Promise<void> {
  if (policy.kind !== "rulebook") throw new Failure("--record is for rulebooks");
  if (path === "-" && inputsPath === "-") throw new Failure("only one file can be standard input");
  const inputs = inputsPath === undefined ? undefined : readInputs(inputsPath);
  let [count, failed] = [0, 0];
  for await (const { value, place } of readInputs(path)) {
    if (!isObject(value)) throw new Failure(`${place}: a record is a JSON object`);
    const next = await inputs?.next();
    if (next?.done) throw new Failure(`${place}: ${inputsPath} has no inputs left for this record`);
    const faults = await (next
      ? faultsWith(policy.rulebook, value, next.value)
      : faultsOf(policy.rulebook, value));
    count++;
    if (faults.length === 0) continue;
    failed++;
    process.exitCode = EXIT.finding;
    await print(
      `${[`FAIL ${place}`, ...faults.map((fault) => `  ${fault}`)].map(printable).join("\n")}\n`,
    );
  }
  const spare = await inputs?.next();
  if (spare?.done === false) throw new Failure(`${spare.value.place}: these inputs have no record`);
  if (count === 0) throw new Failure(`${path} has no record`);
  const against = inputs
    ? "the rulebook and their inputs"
    : "the rulebook; give --input to decide them again";
  await print(
    `${count - failed} of ${counted(count, "record")} ${count === 1 ? "agrees" : "agree"} with ${against}.\n`,
  );
}

async function faultsWith(
  rulebook: Rulebook,
  record: object,
  { value, place }: Input,
): Promise<string[]> {
  try {
    return await faultsGiven(rulebook, record, value);
  } catch (error) {
    // Inputs that are nested too deeply have no hash.
    throw error instanceof RangeError ? new Failure(`${place}: ${error.message}`) : error;
  }
}

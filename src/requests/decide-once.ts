import { isObject, ownValue } from "../../templates/values.js";
import type { Problem } from "../diagnostics/problem.js";
import { refused, type Answer } from "./answer.js";
import type { OperationStore } from "./store.js";
import { storeOrReplay } from "./store-or-replay.js";
import { unhashable } from "./unhashable.js";

/** The part of a rulebook's module that is used. Each has its own type of inputs, which it checks. */
interface RecordingModule {
  readonly id: string;
  record: (inputs: never) => Promise<object>;
}

/** Answers `{ operation_id, inputs }` by a rulebook's module, once for the id. It rejects only if the store fails. */
export async function decideOnce(
  module: RecordingModule,
  request: unknown,
  store: OperationStore,
): Promise<Answer> {
  const problems = problemsOf(request);
  if (problems.length > 0) return refused(400, "REQUEST_INVALID", problems);
  const { operation_id, inputs } = request as { operation_id: string; inputs: never };
  // Without the version and the hash, so that a retry is still one after a deployment.
  const input = { rulebook_id: module.id, inputs };
  return storeOrReplay({ operation_id, input, record: await module.record(inputs) }, store);
}

/** As in `schemas/request.schema.json`, whose validator is too large to bring along. */
const OPERATION_ID = /^[A-Za-z0-9_-]{1,160}$/;

function problemsOf(request: unknown): Pick<Problem, "at" | "message">[] {
  if (!isObject(request))
    return [{ at: [], message: "a request is an object with `operation_id` and `inputs`" }];
  const fault = unhashable(request);
  if (fault) return [{ at: [], message: fault }];

  const problems = Object.keys(request)
    .filter((key) => key !== "operation_id" && key !== "inputs")
    .map((key) => ({ at: [key], message: "a request has only `operation_id` and `inputs`" }));
  const id = ownValue(request, "operation_id");
  if (typeof id !== "string" || !OPERATION_ID.test(id)) {
    const message = "`operation_id` must be 1 to 160 letters, digits, `_` and `-`";
    problems.push({ at: ["operation_id"], message });
  }
  if (!isObject(ownValue(request, "inputs")))
    problems.push({ at: ["inputs"], message: "`inputs` must be an object" });
  return problems;
}

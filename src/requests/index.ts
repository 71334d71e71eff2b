import { hashOf } from "../../templates/rulebook/hash.js";
import { isObject } from "../../templates/values.js";
import { recordByRulebook } from "../interpreter/record.js";
import type { Rulebook } from "../policy/rulebook.js";
import { refusalOf, refused, type Answer } from "./refusals.js";
import { RecordTooLarge, type OperationStore } from "./store.js";
import { readOperation, writeOperation, type StoredOperation } from "./stored-operation.js";

export { d1Store } from "./d1-store.js";
export { memoryStore, StoreError, type OperationStore } from "./store.js";

interface Request {
  operation_id: string;
  input: { rulebook: Rulebook; context: { inputs: object } };
}

/** Answers a Decide request once for its `operation_id`. It rejects only if the store fails. */
export async function handleRequest(request: unknown, store: OperationStore): Promise<Answer> {
  const refusal = refusalOf(request);
  if (refusal) return refusal;
  const { operation_id, input } = request as Request;
  const operation: StoredOperation = {
    version: 1,
    operation_id,
    request_hash: await hashOf({ input: sortedPairs(input) }),
    body: { operation_id, ...(await recordByRulebook(input.rulebook, input.context.inputs)) },
  };
  let text: string;
  try {
    text = await store.putIfAbsent(operation_id, await writeOperation(operation));
  } catch (error) {
    if (!(error instanceof RecordTooLarge)) throw error;
    return refused(400, "REQUEST_INVALID", [{ at: [], message: error.message }]);
  }
  const kept = await readOperation(text, operation_id);
  if (kept.request_hash === operation.request_hash) return { status: 200, body: kept.body };
  return { status: 409, body: { error: "OPERATION_CONFLICT" } };
}

/** Objects as lists in code-unit order. Collation would leave the order of some keys to the sender. */
function sortedPairs(value: unknown): unknown {
  if (Array.isArray(value)) return ["list", ...value.map(sortedPairs)];
  if (!isObject(value) || value instanceof Date) return value;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return ["object", ...keys.sort().flatMap((key) => [key, sortedPairs(value[key])])];
}

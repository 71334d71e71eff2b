import { hashOf } from "../../templates/rulebook/hash.js";
import { isObject } from "../../templates/values.js";
import { refused, type Answer } from "./answer.js";
import { RecordTooLarge, type OperationStore } from "./store.js";
import { readOperation, writeOperation, type StoredOperation } from "./stored-operation.js";

interface Decided {
  operation_id: string;
  /** What a retry must repeat. */
  input: object;
  record: object;
}

/** The body always comes from the stored text, so that the first answer is the same as a retry's. */
export async function storeOrReplay(
  { operation_id, input, record }: Decided,
  store: OperationStore,
): Promise<Answer> {
  const operation: StoredOperation = {
    version: 1,
    operation_id,
    request_hash: await hashOf({ input: sortedPairs(input) }),
    body: { operation_id, ...record },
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

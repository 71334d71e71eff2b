import { hashOf } from "../../templates/rulebook/hash.js";
import { isObject } from "../../templates/values.js";
import { recordByRulebook } from "../interpreter/record.js";
import type { Rulebook } from "../policy/rulebook.js";
import { refusalOf, type Answer } from "./refusals.js";
import type { OperationStore } from "./store.js";

export { d1Store } from "./d1-store.js";
export { memoryStore, type OperationStore } from "./store.js";

interface Request {
  operation_id: string;
  input: { rulebook: Rulebook; context: { inputs: object } };
}

/** What a store keeps. Every later release must read each earlier version. */
interface StoredOperation {
  version: 1;
  operation_id: string;
  /** Tells a retry from another request under the same id. */
  request_hash: string;
  body: object;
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
  const kept = readOperation(
    await store.putIfAbsent(operation_id, JSON.stringify(operation)),
    operation_id,
  );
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

export class StoreError extends Error {}

function readOperation(text: string, operationId: string): StoredOperation {
  let stored: Partial<Omit<StoredOperation, "version"> & { version: unknown }> | undefined;
  try {
    stored = JSON.parse(text) as typeof stored;
  } catch {
    // Reported below, as damage.
  }
  if (stored?.version === 1 && stored.request_hash && stored.body) return stored as StoredOperation;
  const isNewer = typeof stored?.version === "number" && stored.version > 1;
  throw new StoreError(
    `The stored record of ${operationId} is ${isNewer ? "from a newer policyc" : "damaged"}`,
  );
}

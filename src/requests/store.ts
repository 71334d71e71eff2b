/** Keeps one record, a JSON text, for each operation. */
export interface OperationStore {
  /** Atomically stores `record` unless the id has one. Resolves, once it is safe, to the id's record. */
  putIfAbsent(operationId: string, record: string): Promise<string>;
}

/** A stored record that cannot be used. */
export class StoreError extends Error {}

/** From a store that can never hold the record, so that sending the request again is no use. */
export class RecordTooLarge extends Error {}

/** For tests: it forgets everything when the process ends. */
export function memoryStore(): OperationStore {
  const records = new Map<string, string>();
  return {
    putIfAbsent(operationId, record) {
      const kept = records.get(operationId) ?? record;
      records.set(operationId, kept);
      return Promise.resolve(kept);
    },
  };
}

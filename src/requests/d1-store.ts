import type { OperationStore } from "./store.js";

/** The part of Cloudflare's `D1Database` that the store uses. */
export interface D1Like<Statement> {
  prepare(query: string): Statement & { bind(...values: unknown[]): Statement };
  batch(statements: Statement[]): Promise<{ results: unknown[] }[]>;
}

/** Keeps records in the table `policyc_operations`, which it creates. */
export function d1Store<Statement>(database: D1Like<Statement>): OperationStore {
  return {
    async putIfAbsent(operationId, record) {
      // A batch is one transaction.
      const answers = await database.batch([
        database.prepare(
          "CREATE TABLE IF NOT EXISTS policyc_operations (operation_id TEXT PRIMARY KEY, record TEXT NOT NULL)",
        ),
        database
          .prepare("INSERT INTO policyc_operations VALUES (?, ?) ON CONFLICT DO NOTHING")
          .bind(operationId, record),
        database
          .prepare("SELECT record FROM policyc_operations WHERE operation_id = ?")
          .bind(operationId),
      ]);
      return (answers[2]?.results[0] as { record: string }).record;
    },
  };
}

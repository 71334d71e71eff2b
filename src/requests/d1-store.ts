import { counted } from "../diagnostics/wording.js";
import { RecordTooLarge, type OperationStore } from "./store.js";

/** The part of Cloudflare's `D1Database` that the store uses. */
export interface D1Like<Statement> {
  prepare(query: string): Statement & { bind(...values: unknown[]): Statement };
  batch(statements: Statement[]): Promise<{ results: unknown[] }[]>;
}

const MOST_ROW_BYTES = 2_000_000;
/** SQLite's header for a row of two texts takes no more. */
const ROW_HEADER_BYTES = 16;

/** Keeps records in the table `policyc_operations`, which it creates. */
export function d1Store<Statement>(database: D1Like<Statement>): OperationStore {
  return {
    async putIfAbsent(operationId, record) {
      const bytes = ROW_HEADER_BYTES + new TextEncoder().encode(operationId + record).length;
      const insert = database.prepare(
        "INSERT INTO policyc_operations VALUES (?, ?) ON CONFLICT DO NOTHING",
      );
      // A batch is one transaction. An id that has a record gets it, however large the new one is.
      const answers = await database.batch([
        database.prepare(
          "CREATE TABLE IF NOT EXISTS policyc_operations (operation_id TEXT PRIMARY KEY, record TEXT NOT NULL)",
        ),
        ...(bytes <= MOST_ROW_BYTES ? [insert.bind(operationId, record)] : []),
        database
          .prepare("SELECT record FROM policyc_operations WHERE operation_id = ?")
          .bind(operationId),
      ]);
      const row = answers.at(-1)?.results[0] as { record: string } | undefined;
      if (row) return row.record;
      throw new RecordTooLarge(
        `the answer takes ${counted(bytes, "byte")} to store, and a row of D1 holds ${counted(MOST_ROW_BYTES, "byte")}`,
      );
    },
  };
}

import type { Replay } from "./replay.js";
import type { DiffResult } from "./types.js";

/** The gravest thing that a diff shows. `different` comes with a proof that nothing loosens. */
export type Impact = "equivalent" | "different" | "unknown" | "loosens" | "invalid";

export function impactOf({
  changes,
  unknown,
  connections,
  replay,
}: DiffResult & { replay?: Replay }): Impact {
  const all = [...changes, ...(connections?.changes ?? []), ...(replay?.changes ?? [])];
  if (all.some(({ direction }) => direction === "loosens")) return "loosens";
  if (unknown.length > 0 || connections?.unknown.length) return "unknown";
  return all.length > 0 ? "different" : "equivalent";
}

import { readCall } from "../../templates/effects/read-call.js";
import type { Effect, Site } from "../../templates/effects/reading.js";
import type { ProgramTable } from "../../templates/effects/table.js";

/** An effect as the examples in `programs/` write it: `read a`, `delete-all dist`, `run unknown`. */
export function describeEffect(effect: Effect, { root }: Site): string {
  const { kind, path, target, isRecursive } = effect;
  const isInside = path !== undefined && `${path}/`.startsWith(`${root}/`);
  const shown = isInside ? path.slice(root.length + 1) || "." : path === "" ? "/" : path;
  return `${kind}${isRecursive ? "-all" : ""} ${shown ?? target?.host ?? "unknown"}`;
}

/** Each effect of a call that needs an allow, once, and `opaque` in place of an opaque command's. */
export function describeEffects(call: unknown, programs: ProgramTable): string[] {
  const { parts, site } = readCall(call, programs);
  const described = parts.flatMap(({ command, effects }) =>
    command?.isOpaque
      ? ["opaque"]
      : effects.filter((effect) => !effect.isForGuards).map((each) => describeEffect(each, site)),
  );
  return [...new Set(described)];
}

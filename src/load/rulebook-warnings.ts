import type { Problem, ValuePath } from "../diagnostics/problem.js";
import { quoted } from "../diagnostics/wording.js";
import { ORDERINGS, placedLeaves, type Operator, type Rulebook } from "../policy/rulebook.js";
import { declaredType } from "../policy/declared.js";
import { typeMismatches } from "./type-mismatches.js";
import { unquotedSlips } from "./unquoted.js";

/** The slips in a valid rulebook's tests. */
export function rulebookWarnings(rulebook: Rulebook, textOf: (at: ValuePath) => string): Problem[] {
  const declared = (field: string) => declaredType(rulebook, field);
  return rulebook.rules.flatMap(({ condition }, index) =>
    placedLeaves(condition, ["rules", index, "condition"]).flatMap(([leaf, at]) => [
      ...typeMismatches(leaf, declared).map((one) => ({ ...one, at: [...at, ...one.at] })),
      ...[leaf.value].flat().flatMap((value, place) => {
        const path = [...at, "value", place];
        return typeof value === "number"
          ? respelling(value, textOf(path), leaf.operator, path)
          : unquotedSlips(value, textOf(path), "boolean", path);
      }),
    ]),
  );
}

/** Codes and ids that look like numbers lose their zeros, their sign or their last digits. */
function respelling(value: number, written: string, operator: Operator, at: ValuePath): Problem[] {
  const isRounded = /^-?\d+$/.test(written) && BigInt(written) !== BigInt(value);
  const lookalike = ORDERINGS.includes(operator) ? /^[-+]?0\d/ : /^-?0[\dxo]|^\+|^\d+e\d+$/i;
  const read = isRounded ? BigInt(value) : value;
  if (!isRounded && !lookalike.test(written)) return [];
  const message = `${quoted(written)} is read as the number ${read}`;
  const hint = `quote it if it is a text, or else write ${read}`;
  return [{ code: "respelled-number", severity: "warning", message, at, hint }];
}

import { isObject } from "../../../templates/values.js";
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import { quoted } from "../../diagnostics/wording.js";
import type { Expression } from "../../policy/expression.js";
import { scopeTypeOf, type NamedFact } from "../../policy/extended.js";
import type { Json } from "../../policy/rulebook.js";
import {
  typeOfConstant,
  UNKNOWN,
  type ObjectType,
  type ValueType,
} from "../../policy/value-type.js";
import type { Unchecked } from "../expressions/check.js";
import { BUILT_INS } from "../expressions/syntax.js";
import { isTablePath } from "../tables/table-files.js";
import type { TableReader } from "../tables/table-reader.js";

/** A fact before its expression is checked, or its table's conditions are read. */
export type DraftFact = { name: string } & (
  | { constant: Json; type: ValueType }
  | { reader: TableReader | undefined; type: ValueType }
  | Unchecked
);

export function draftFacts(
  written: Record<string, Json>,
  inputs: ObjectType,
  openTable: (file: string, at: ValuePath) => TableReader | undefined,
  problems: Problem[],
): DraftFact[] {
  return Object.entries(written).map(([name, value]): DraftFact => {
    const at = ["facts", name];
    const fault = faultInName(name, inputs);
    if (fault)
      problems.push({
        code: "invalid-value",
        message: `${quoted(name)} ${fault}`,
        at,
        inKey: true,
        hint: "give the fact another name",
      });
    if (typeof value === "string") return { name, text: value, at };
    const file = isObject(value) ? value["table"] : undefined;
    if (file === undefined) problems.push(...misspeltTable(value, at));
    if (typeof file !== "string") return { name, constant: value, type: typeOfConstant(value) };
    const reader = openTable(file, [...at, "table"]);
    return { name, reader, type: reader?.type ?? UNKNOWN };
  });
}

/** As a constant, it would load, and the table would be passed over. */
function misspeltTable(value: Json, at: ValuePath): Problem[] {
  const [[key, file] = [], other] = Object.entries(isObject(value) ? value : {});
  if (key === undefined || other || typeof file !== "string" || !isTablePath(file)) return [];
  const [message, hint] = [`${quoted(key)} names no table`, "did you mean `table`?"];
  return [{ code: "unknown-key", message, at: [...at, key], inKey: true, hint }];
}

function faultInName(name: string, inputs: ObjectType): string | undefined {
  if (!/^[A-Za-z_]\w*$/.test(name))
    return "must be letters, digits and `_`, and not start with a digit";
  if (BUILT_INS.includes(name) || name in Object.prototype) return "is built in";
  return Object.hasOwn(inputs.fields, name) ? "is the name of a field" : undefined;
}

export function finishedFacts(
  drafts: DraftFact[],
  inputs: ObjectType,
  trees: Map<Unchecked, Expression>,
): NamedFact[] {
  const facts: NamedFact[] = [];
  for (const draft of drafts) {
    const { name } = draft;
    if ("constant" in draft) facts.push(draft);
    else if ("text" in draft) {
      const expression = trees.get(draft) as Expression;
      facts.push({ name, type: expression.type, text: draft.text, expression });
    } else {
      const table = (draft.reader as TableReader).read(scopeTypeOf({ inputs, facts }));
      facts.push({ name, type: draft.type, table });
    }
  }
  return facts;
}

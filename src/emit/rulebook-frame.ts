// What the modules of both formats of rulebook have in common.
import { camelCase, wordsOf } from "../ir/names.js";
import type { RulebookProgram } from "../ir/program.js";
import type { Json, Leaf, Outcome } from "../policy/rulebook.js";
import { js, lines, propertyKey, ts, type Code } from "./code.js";
import {
  DO_NOT_EDIT,
  GENERATED_BY,
  type ExportedFunction,
  type ModuleCode,
} from "./module-code.js";

interface Inside extends Pick<ModuleCode, "types" | "declarations" | "privateFunctions" | "rows"> {
  decide: Omit<ExportedFunction, "doc">;
  /** Where it takes more than `emitChecks`. */
  checksOf?: Code | undefined;
}

export function rulebookFrame(
  program: RulebookProgram,
  { decide, checksOf, ...inside }: Inside,
): ModuleCode {
  const { sources, format, id, version, hash } = program;
  const recorded = js`const RULEBOOK${ts`: RecordedRulebook`} = {
schema_version: ${format}, id, version, hash, checksOf: ${checksOf ?? emitChecks(program)} };`;
  return {
    ...inside,
    header: [`${GENERATED_BY} from ${sources.join()}: ${id}, version ${version}.`, DO_NOT_EDIT],
    sharedTypes: ["NeedsInput", "DecisionRecord"],
    constants: [
      { doc: js`/** The rulebook's \`rulebook_id\`. */`, name: js`id`, value: id },
      { doc: js`/** Its \`version\`. */`, name: js`version`, value: version },
      { doc: js`/** The \`policy_hash\` of its records. */`, name: js`hash`, value: hash },
    ],
    functions: [
      {
        doc: js`/** Decides by the first rule that holds, in the order in which they stand here. */`,
        ...decide,
      },
      {
        doc: js`/** Decides, and gives the decision's audit record. */`,
        signature: js`record(inputs${ts`: Inputs`})${ts`: Promise<DecisionRecord>`}`,
        body: js`return recordOf(RULEBOOK, inputs, decide(inputs));`,
      },
    ],
    declarations: [...inside.declarations, recorded],
    loading: [],
  };
}

/** The start of the names of a rule's constants. */
export function ownerNameOf(id: string): string {
  const words = wordsOf(id);
  return camelCase(/^[a-z]/.test(words[0] ?? "") ? words : ["rule", ...words]);
}

export function answerMembers(
  { decision, verdict, action, reason_code }: Record<Exclude<keyof Outcome, "data">, string | Code>,
  id: string | Code | null,
): Code {
  return js`status: "ok", decision: ${decision}, verdict: ${verdict}, action: ${action},
reason_code: ${reason_code}, matched_rule_id: ${id}`;
}

export function emitChecks({ results }: RulebookProgram): Code {
  const entries = results
    .filter(({ leaves }) => leaves.length > 0)
    .map(({ name, leaves }) => js`${propertyKey(name)}: ${leaves.map(emitLeaf)},`);
  return js`/* @__PURE__ */ checksBy({\n${lines(entries)}\n})`;
}

function emitLeaf({ field, operator, value }: Leaf): Code {
  if (value === undefined) return js`${[field, operator]}`;
  // What is inside an object, or a list in a list, is never compared.
  const shallow = (item: Json) => (typeof item === "object" && item !== null ? js`{}` : item);
  return js`${[field, operator, Array.isArray(value) ? value.map(shallow) : shallow(value)]}`;
}

// A control for each field of a rulebook. `assets/report.form.js` reads what is entered.
import { jsonText, printable } from "../../diagnostics/wording.js";
import {
  leavesIn,
  type FieldType,
  type Json,
  type Leaf,
  type Rulebook,
} from "../../policy/rulebook.js";
import { AS_TYPED, html, type Html } from "./html.js";

const MOST_SUGGESTED = 50;

interface Field {
  name: string;
  /** What it may hold. With none, anything. */
  types: FieldType[];
  isRequired: boolean;
  /** What the rules compare it with. */
  values: Json[];
}

export function factsForm(rulebook: Rulebook): Html {
  return html`<h2 id="try-title">Try some inputs</h2>
<div id="form" class="fields">${fieldsOf(rulebook).map(fieldView)}</div>
<details><summary>Edit as JSON</summary><textarea id="input" aria-label="The inputs as JSON" rows="5" ${AS_TYPED}>{}</textarea></details>`;
}

function fieldsOf({ input_schema, rules }: Rulebook): Field[] {
  const required = input_schema?.required ?? [];
  const declared = new Map(Object.entries(input_schema?.properties ?? {}));
  const leaves = rules.flatMap(({ condition }) => leavesIn(condition));
  const names = new Set([...required, ...declared.keys(), ...leaves.map(({ field }) => field)]);
  return [...names].map((name) => {
    const own = leaves.filter(({ field }) => field === name);
    const type = declared.get(name)?.type;
    return {
      name,
      types: type ? [type] : comparedTypes(own),
      isRequired: required.includes(name),
      values: own.flatMap(({ value }) => value ?? []),
    };
  });
}

/** The types that the rules expect of a field. A test for `null` alone says nothing of the others. */
function comparedTypes(leaves: Leaf[]): FieldType[] {
  const types = new Set(leaves.flatMap(typesOfLeaf));
  return types.size === 1 && types.has("null") ? [] : [...types];
}

function typesOfLeaf({ operator, value }: Leaf): FieldType[] {
  if (value === undefined || operator.endsWith("exists")) return [];
  if (operator.endsWith("contains"))
    return typeof value === "string" ? ["string", "array"] : ["array"];
  return [value].flat().map((one) => {
    if (one === null) return "null";
    return Array.isArray(one) ? "array" : (typeof one as FieldType);
  });
}

function fieldView(field: Field, at: number): Html {
  const { name, types, isRequired } = field;
  const traits = [types.join(" or ") || "text or JSON", ...(isRequired ? ["required"] : [])];
  const attributes = html`id="field-${at}" data-field="${name}" data-types="${types.join(" ")}" aria-describedby="note-${at}"`;
  const isChoice = types.length > 0 && types.every((type) => ["boolean", "null"].includes(type));
  const control = isChoice
    ? html`<select ${attributes} autocomplete="off"><option value="">missing</option>${choices(field)}<option hidden></option></select>`
    : html`<input ${attributes} list="values-${at}" placeholder="missing" ${AS_TYPED} /><datalist id="values-${at}">${suggestions(field)}</datalist>`;
  return html`<div><label for="field-${at}">${printable(name)} <small>${traits.join(", ")}</small></label>${control}<small id="note-${at}"></small></div>`;
}

function choices({ types }: Field): Html[] {
  const words = types.flatMap((type) => (type === "boolean" ? ["true", "false"] : "null"));
  return words.map((word) => html`<option>${word}</option>`);
}

function suggestions({ types, values }: Field): Html[] {
  const isText = types.join() === "string";
  const texts = values.map((one) => (isText && typeof one === "string" ? one : jsonText(one)));
  // What a list should contain is no value for the list itself.
  const fitting = types.join() === "array" ? texts.map((text) => `[${text}]`) : texts;
  return [...new Set(fitting)]
    .slice(0, MOST_SUGGESTED)
    .map((text) => html`<option value="${text}"></option>`);
}

// A control for each field of a rulebook. `assets/report.form.js` reads what is entered.
import { jsonText, printable } from "../../diagnostics/wording.js";
import { declaredType } from "../../policy/declared.js";
import { tablesOf, type Extension } from "../../policy/extended.js";
import {
  leavesIn,
  type FieldType,
  type Json,
  type Leaf,
  type Rulebook,
} from "../../policy/rulebook.js";
import { conditionsOf } from "../../policy/table.js";
import {
  isOptional,
  membersOf,
  pathsIn,
  typeAt,
  withoutUndefined,
  type ValueType,
} from "../../policy/value-type.js";
import { AS_TYPED, html, type Html } from "./html.js";
import { typeWords } from "./type-words.js";

const MOST_SUGGESTED = 50;

interface Field {
  name: string;
  /** What it may hold. With none, anything. */
  types: FieldType[];
  isRequired: boolean;
  /** What the rules compare it with. */
  values: Json[];
  /** Its `enum`. */
  choices?: Json[];
  /** For a list, the words for its whole type. */
  shape?: string;
}

export function factsForm(rulebook: Rulebook): Html {
  const { extension } = rulebook;
  const fields = extension ? declaredFields(rulebook, extension) : fieldsOf(rulebook);
  return html`<h2 id="try-title">Try some inputs</h2>
<div id="form" class="fields">${fields.map(fieldView)}</div>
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

/** An extended rulebook declares all that it reads. An object's fields get a control each. */
function declaredFields(rulebook: Rulebook, extension: Extension): Field[] {
  const leaves = [
    ...rulebook.rules.map(({ condition }) => condition),
    ...tablesOf(extension).flatMap((table) =>
      table === extension.table ? [] : conditionsOf(table),
    ),
  ].flatMap(leavesIn);
  return pathsIn(extension.inputs).flatMap((name): Field | [] => {
    const declared = typeAt(extension.inputs, name) as ValueType;
    if (pathsIn(declared).length > 0) return [];
    const [type, sort] = [withoutUndefined(declared), declaredType(rulebook, name)];
    const choices = membersOf(type).flatMap((one) => (one.kind === "literal" ? one.value : []));
    return {
      name,
      types: sort ? [sort] : [],
      isRequired: !isOptional(declared),
      values:
        type.kind === "list"
          ? [sampleOf(type.of)]
          : leaves.flatMap(({ field, value }) => (field === name ? (value ?? []) : [])),
      ...(choices.length > 0 && { choices }),
      ...(type.kind === "list" && { shape: typeWords(type) }),
    };
  });
}

/** A value to start from. */
function sampleOf(declared: ValueType): Json {
  const [type] = membersOf(withoutUndefined(declared));
  if (type?.kind === "literal") return type.value;
  if (type?.kind === "list") return [sampleOf(type.of)];
  if (type?.kind === "object") {
    const fields = Object.entries(type.fields).map(([key, one]) => [key, sampleOf(one)] as const);
    return Object.fromEntries(fields);
  }
  if (type?.kind === "null") return null;
  return type?.kind === "string" ? "" : type?.kind === "boolean" ? false : 1;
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
  const { name, types, isRequired, shape } = field;
  const traits = [
    shape ?? (types.join(" or ") || "text or JSON"),
    ...(isRequired ? ["required"] : []),
  ];
  const attributes = html`id="field-${at}" data-field="${name}" data-types="${types.join(" ")}" aria-describedby="note-${at}"`;
  const isChoice =
    field.choices ??
    (types.length > 0 && types.every((type) => ["boolean", "null"].includes(type)));
  const control = isChoice
    ? html`<select ${attributes} autocomplete="off"><option value="">missing</option>${options(field)}<option hidden></option></select>`
    : html`<input ${attributes} list="values-${at}" placeholder="missing" ${AS_TYPED} /><datalist id="values-${at}">${suggestions(field)}</datalist>`;
  return html`<div><label for="field-${at}">${printable(name)} <small>${printable(traits.join(", "))}</small></label>${control}<small id="note-${at}"></small></div>`;
}

function options(field: Field): Html[] {
  const values =
    field.choices ?? field.types.flatMap((type) => (type === "boolean" ? [true, false] : null));
  return values
    .map((value) => entryText(value, field))
    .map((text) => html`<option value="${text}">${printable(text)}</option>`);
}

function suggestions(field: Field): Html[] {
  const values = [...new Set(field.values)].slice(0, MOST_SUGGESTED);
  const texts = values.map((value) => entryText(value, field));
  // What a list should contain is no value for the list itself.
  const fitting = field.types.join() === "array" ? texts.map((text) => `[${text}]`) : texts;
  return [...new Set(fitting)].map((text) => html`<option value="${text}"></option>`);
}

/** What is entered for a value. A text needs quotes only where it would be read as another. */
function entryText(value: Json, { types }: Field): string {
  const isPlain =
    typeof value === "string" && types.join() === "string" && /^(?!\s*").+$/.test(value);
  return isPlain ? value : jsonText(value);
}

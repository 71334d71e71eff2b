/** Markup that is safe to emit. A plain string only ever becomes text. */
export interface Html {
  readonly markup: string;
}

type Insertion = Html | string | number | false | undefined | readonly Insertion[];

export function html(chunks: TemplateStringsArray, ...values: Insertion[]): Html {
  return { markup: chunks.map((chunk, index) => chunk + markupOf(values[index])).join("") };
}

function markupOf(value: Insertion): string {
  if (value === undefined || value === false) return "";
  if (typeof value !== "object")
    return String(value).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  return "markup" in value ? value.markup : value.map(markupOf).join("");
}

// An example input, as a person would say it, with nothing left out.
import { isObject, type Fields } from "../../../templates/values.js";
import { jsonText, printable } from "../../diagnostics/wording.js";
import { html, type Html } from "./html.js";

/** Visible ASCII with no space at either end, which needs no quotes to be read exactly. */
const PLAIN_TEXT = /^[!-~](?:[ -~]*[!-~])?$/;

/** The tool, its command or its arguments, and then where it is called. */
export function callView({ tool, arguments: values = {}, ...context }: Fields): Html {
  const { command, ...others } = isObject(values) ? values : { arguments: values };
  const isPlain = typeof command === "string" && PLAIN_TEXT.test(command);
  const name = typeof tool === "string" && PLAIN_TEXT.test(tool) ? tool : visibleJson(tool);
  const [main, rest] = isPlain
    ? [command, [...pairsOf(others), ...pairsOf(context)]]
    : [pairsOf({ command, ...others }).join(", "), pairsOf(context)];
  return html`<small>${name}</small> <code>${main}</code>${rest.length > 0 && html` <small>${rest.join(", ")}</small>`}`;
}

export function fieldsView(fields: Fields): Html {
  return html`<code>${pairsOf(fields).join(", ") || "{}"}</code>`;
}

/** Nested fields get dotted names, as in a rulebook. */
function pairsOf(fields: Fields, prefix = ""): string[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    const name = prefix + (/^[\w-]+$/.test(key) ? key : visibleJson(key));
    if (isObject(value) && Object.keys(value).length > 0) return pairsOf(value, `${name}.`);
    return value === undefined ? [] : `${name}: ${visibleJson(value)}`;
  });
}

/** Still JSON, with an escape for each character that would not show. */
export function visibleJson(value: unknown): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return jsonText(value).replace(/[^ -~]/gu, (char) =>
    printable(char) === char && /\S/.test(char) ? char : char.split("").map(escape).join(""),
  );
}

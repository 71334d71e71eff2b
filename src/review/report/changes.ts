import { printable } from "../../diagnostics/wording.js";
import type { Item, Summary } from "../diff/summary.js";
import { exampleView, type ExampleMaker } from "./examples.js";
import { html, terms, type Html } from "./html.js";

export function diffSection({ headline, sections }: Summary, exampleOf: ExampleMaker): Html {
  const parts = sections.map(
    ({ title, items }) =>
      html`<h3>${title}</h3><ul class="rows">${items.map((item) => itemView(item, exampleOf))}</ul>`,
  );
  return html`<section id="diff"><h2>${headline}</h2>${parts}</section>`;
}

function itemView({ title, details }: Item, exampleOf: ExampleMaker): Html {
  const entries = details.map(([label, text]): [string, Html | string] => [
    label,
    label === "input" || label === "connection"
      ? exampleView(exampleOf(JSON.parse(text) as object))
      : printable(text),
  ]);
  return html`<li><p><strong>${printable(title)}</strong></p>${terms(entries)}</li>`;
}

// A decision table as a table. `assets/report.tables.js` turns its pages.
import { counted, printable } from "../../diagnostics/wording.js";
import { cellText, RULE_COLUMNS, type Row, type Table } from "../../policy/table.js";
import { badge, html, type Html } from "./html.js";

/** The other rows are on the page too, but hidden, which spares the browser their layout. */
const ROWS_ON_PAGE = 50;

interface RowParts {
  /** Those of the row's element, with its `id`. */
  attributes: Html;
  /** What stands under its cells. */
  notes: Html[];
}

export function tableView(
  table: Table,
  holds: "results" | "rules",
  partsOf: (row: Row, position: number) => RowParts,
): Html {
  const { path, columns, results, rows } = table;
  const headings = [
    html`<th scope="col">line</th>`,
    ...columns.map(({ name }) => html`<th scope="col">${printable(name)}</th>`),
    ...results.map(({ name }) => html`<th scope="col" class="then">${printable(name)}</th>`),
  ];
  const decisionAt = holds === "rules" ? RULE_COLUMNS.indexOf("decision") : -1;
  const bodies = rows.map((row, position) => {
    const { attributes, notes } = partsOf(row, position);
    const cells = [
      ...row.cells.map((cell) => printable(cellText(cell))),
      ...row.results.map((value = "", at) =>
        at === decisionAt ? badge(String(value)) : printable(String(value)),
      ),
    ].map((content) => html`<td>${content}</td>`);
    const under =
      notes.length > 0 &&
      html`<tr><td class="notes" colspan="${headings.length}">${notes}</td></tr>`;
    return html`<tbody ${attributes}${position >= ROWS_ON_PAGE && html` hidden`}><tr><th>${row.line}</th>${cells}</tr>${under}</tbody>`;
  });
  const name = printable(path);
  return html`<div class="table" data-path="${name}">
<p class="quiet">${name}, ${counted(rows.length, "row")}. The first row whose cells all hold is taken. A dash is anything.</p>
${rows.length > ROWS_ON_PAGE && pager(name)}
<div class="cells" role="region" aria-label="${name}" tabindex="0"><table><thead><tr>${headings}</tr></thead>${bodies}</table></div>
</div>`;
}

function pager(name: string): Html {
  return html`<p class="filter pager" data-size="${ROWS_ON_PAGE}"><input type="search" aria-label="Filter ${name}" autocomplete="off" autocapitalize="off" placeholder="Words in a row" /><output></output><button type="button" value="-1">Previous</button><button type="button" value="1">Next</button></p>`;
}

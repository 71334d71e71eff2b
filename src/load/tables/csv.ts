// A spreadsheet's file as rows of texts that know their places, and what is wrong with them.
import { isDeepStrictEqual } from "node:util";
import type { Diagnostic, SourcePosition } from "../../diagnostics/diagnostic.js";
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import { counted, quoted } from "../../diagnostics/wording.js";
import { cleanText, type Source } from "../../policy/source.js";
import { unreadableText } from "../yaml-faults.js";
import { filledIn, rowsOf, WrittenRows, type CsvRow } from "./csv-rows.js";
import { CellFault } from "./values.js";

export interface CsvReading {
  /** A row with such a cell may be the header, and not a title above it. */
  isHeading: (cell: string) => boolean;
  mostRows: number;
}

type CsvProblem = Omit<Problem, "code"> & Partial<Problem>;

const DELIMITERS = [",", ";", "\t"] as const;
const MOST_ROWS_ABOVE_HEADER = 30;
/** After a slip in a whole column, more of the same helps nobody. */
const MOST_ERRORS = 20;
const FAILED_FORMULA = /^#(?:N\/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV\/0)!|#{2,})$/;

/** A problem's path is a row's position and a cell's, with `header` for the header's row. */
export class CsvFile {
  readonly path: string;
  readonly delimiter: (typeof DELIMITERS)[number];
  /** It has no cells if none was found, or if the file's form is wrong. */
  readonly header: CsvRow = { line: 1, cells: [] };
  /** Those under the header that are not empty. Each has a cell for each of the header's. */
  readonly rows: CsvRow[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly #text: string;
  #written: WrittenRows | undefined;
  #errors = 0;

  constructor({ path, text }: Source, { isHeading, mostRows }: CsvReading) {
    this.path = path;
    const unreadable = unreadableText(text);
    if (unreadable) this.#refuse(1, unreadable);
    this.#text = unreadable ? "" : cleanText(text);
    const headerWith = (delimiter: string) =>
      headerAmong(rowsOf(this.#text, delimiter, MOST_ROWS_ABOVE_HEADER).rows, isHeading);
    this.delimiter = DELIMITERS.reduce((best, next) =>
      filledIn(headerWith(next)) > filledIn(headerWith(best)) ? next : best,
    );

    const header = headerWith(this.delimiter);
    const width = header ? header.cells.findLastIndex((cell) => cell !== "") + 1 : 0;
    // From the header on, since the parser is slow on every row of another width than its first.
    const most = header ? mostRows + 2 : MOST_ROWS_ABOVE_HEADER;
    const { rows: all, brokenLine } = rowsOf(this.#text, this.delimiter, most, header?.line);
    const rows = header ? all.slice(1) : [];
    const [past, uneven] = [rows[mostRows], rows.find((row) => !hasWidth(row, width))];
    if (brokenLine !== undefined)
      this.#refuse(brokenLine, {
        message: "a quote in this row is never closed",
        hint: 'inside a quoted cell, write `""` for a quote',
      });
    else if (past)
      this.#refuse(past.line, {
        code: "over-limit",
        message: `the table has more than ${counted(mostRows, "row")}`,
      });
    else if (uneven)
      this.#refuse(uneven.line, {
        message: `this row has ${counted(uneven.cells.length, "cell")}, and the header has ${width}`,
        hint: "give each column a cell, and put a cell that has the delimiter in quotes",
      });
    else if (header) {
      this.header = { line: header.line, cells: header.cells.slice(0, width) };
      this.rows = rows;
    }
  }

  get hasErrors(): boolean {
    return this.#errors > 0;
  }

  /** A column's values. A cell that cannot be read is reported, and gives `undefined`. */
  readColumn<Value>(at: number, read: (text: string) => Value): (Value | undefined)[] {
    return this.rows.map(({ cells }, row) => {
      const text = cells[at] ?? "";
      try {
        if (!FAILED_FORMULA.test(text)) return read(text);
        throw new CellFault(
          `${quoted(text)} is a spreadsheet's error`,
          "mend the cell there, and save the file again",
        );
      } catch (error) {
        if (!(error instanceof CellFault)) throw error;
        const message = `in the column ${quoted(this.header.cells[at])}, ${error.message}`;
        this.report({ at: [row, at], message, hint: error.hint });
        return undefined;
      }
    });
  }

  report(problem: CsvProblem): void {
    if (problem.severity !== "warning" && ++this.#errors > MOST_ERRORS) return;
    const diagnostic = this.diagnose({ code: "invalid-table", ...problem });
    // A column may be read twice: for its type, and then for its values.
    if (!this.diagnostics.some((one) => isDeepStrictEqual(one, diagnostic)))
      this.diagnostics.push(diagnostic);
  }

  placeOf([position, index]: ValuePath): SourcePosition {
    const { line } =
      (typeof position === "number" ? this.rows[position] : undefined) ?? this.header;
    if (typeof index !== "number") return { path: this.path, line, column: 1 };
    this.#written ??= new WrittenRows(this.#text, this.delimiter);
    const cells = this.#written.cellsAt(line);
    const indent = /^ */.exec(cells[index] ?? "")?.[0];
    const before = [...cells.slice(0, index), indent].join(this.delimiter).split("\n");
    return {
      path: this.path,
      line: line + before.length - 1,
      column: (before.at(-1)?.length ?? 0) + 1,
    };
  }

  diagnose({ code, message, at, severity = "error", hint, related }: Problem): Diagnostic {
    return {
      severity,
      code,
      message,
      ...this.placeOf(at),
      ...(hint !== undefined && { hint }),
      ...(related && { related: [{ ...this.placeOf(related.at), message: related.message }] }),
    };
  }

  #refuse(
    line: number,
    { code = "invalid-table", message, hint }: Pick<CsvProblem, "code" | "message" | "hint">,
  ): void {
    this.#errors++;
    this.diagnostics.push({ ...this.diagnose({ code, message, hint, at: [] }), line });
  }
}

/** A title may look like a header, but fills only one cell. */
function headerAmong(rows: CsvRow[], isHeading: CsvReading["isHeading"]): CsvRow | undefined {
  const candidates = rows.filter(({ cells }) => cells.some(isHeading));
  return candidates.find((row) => filledIn(row) > 1) ?? candidates[0];
}

/** A cell too few or too many would move the others to the wrong columns. */
function hasWidth({ cells }: CsvRow, width: number): boolean {
  return cells.length >= width && cells.slice(width).every((cell) => cell === "");
}

// A spreadsheet's file as rows of texts that know their places.
import { CsvError, parse } from "csv-parse/sync";
import type { Diagnostic, SourcePosition } from "../../diagnostics/diagnostic.js";
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import { counted } from "../../diagnostics/wording.js";
import { cleanText, type Source } from "../../policy/source.js";
import { unreadableText } from "../yaml-faults.js";

export interface CsvRow {
  line: number;
  /** Without the spaces around them. */
  cells: string[];
}

export interface CsvReading {
  /** Tells the header from a title above it. */
  isHeader: (cells: string[]) => boolean;
  mostRows: number;
}

const DELIMITERS = [",", ";", "\t"] as const;
const MOST_ROWS_ABOVE_HEADER = 30;

/** A problem's path is a row's position and a cell's, with `header` for the header's row. */
export class CsvFile {
  readonly path: string;
  readonly delimiter: (typeof DELIMITERS)[number];
  /** It has no cells if none was found. */
  readonly header: CsvRow;
  /** Those under the header that are not empty. Each has a cell for each of the header's. */
  readonly rows: CsvRow[];
  /** What is wrong with the file's form. */
  readonly faults: Diagnostic[] = [];
  readonly #text: string;

  constructor({ path, text }: Source, { isHeader, mostRows }: CsvReading) {
    this.path = path;
    const unreadable = unreadableText(text);
    if (unreadable) this.#refuse(1, unreadable);
    this.#text = unreadable ? "" : cleanText(text);
    const headerIn = (rows: CsvRow[]) => headerAmong(rows, isHeader);
    const widthWith = (delimiter: string) =>
      filledIn(headerIn(rowsOf(this.#text, delimiter, MOST_ROWS_ABOVE_HEADER).rows));
    this.delimiter = DELIMITERS.reduce((best, next) =>
      widthWith(next) > widthWith(best) ? next : best,
    );

    const { rows, brokenLine } = rowsOf(
      this.#text,
      this.delimiter,
      mostRows + MOST_ROWS_ABOVE_HEADER + 1,
    );
    const header = headerIn(rows.slice(0, MOST_ROWS_ABOVE_HEADER));
    const width = header ? header.cells.findLastIndex((cell) => cell !== "") + 1 : 0;
    this.header = { line: header?.line ?? 1, cells: header?.cells.slice(0, width) ?? [] };
    this.rows = header ? rows.slice(rows.indexOf(header) + 1) : [];
    const [past, uneven] = [this.rows[mostRows], this.rows.find((row) => !hasWidth(row, width))];
    if (brokenLine !== undefined)
      this.#refuse(brokenLine, { message: "a quote in this row is never closed" });
    else if (past)
      this.#refuse(past.line, {
        code: "over-limit",
        message: `the table has more than ${counted(mostRows, "row")}`,
      });
    else if (uneven) {
      const message = `this row has ${counted(uneven.cells.length, "cell")}, and the header has ${width}`;
      this.#refuse(uneven.line, {
        message,
        hint: "give each column a cell, and put a cell that has the delimiter in quotes",
      });
    }
  }

  placeOf([position, index]: ValuePath): SourcePosition {
    const { line } =
      (typeof position === "number" ? this.rows[position] : undefined) ?? this.header;
    if (typeof index !== "number") return { path: this.path, line, column: 1 };
    const rest = this.#text.slice(this.#lineStarts()[line - 1]);
    const cell = ` *(?:"(?:[^"]|"")*")?[^${this.delimiter}\\n]*${this.delimiter}`;
    const before = new RegExp(`(?:${cell}){${index}}`, "y").exec(rest)?.[0].split("\n") ?? [""];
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

  #starts: number[] | undefined;

  #lineStarts(): number[] {
    return (this.#starts ??= [
      0,
      ...Array.from(this.#text.matchAll(/\n/g), ({ index }) => index + 1),
    ]);
  }

  #refuse(
    line: number,
    {
      code = "invalid-table",
      message,
      hint,
    }: Partial<Pick<Problem, "code" | "hint">> & { message: string },
  ): void {
    this.faults.push({
      severity: "error",
      code,
      message,
      path: this.path,
      line,
      column: 1,
      ...(hint && { hint }),
    });
  }
}

const filledIn = (row: CsvRow | undefined) => row?.cells.filter((cell) => cell !== "").length ?? 0;

/** A title may look like a header, but fills only one cell. */
function headerAmong(rows: CsvRow[], isHeader: CsvReading["isHeader"]): CsvRow | undefined {
  const candidates = rows.filter(({ cells }) => isHeader(cells));
  return candidates.find((row) => filledIn(row) > 1) ?? candidates[0];
}

/** A cell too few or too many would move the others to the wrong columns. */
function hasWidth({ cells }: CsvRow, width: number): boolean {
  return cells.length >= width && cells.slice(width).every((cell) => cell === "");
}

/** The first rows that are not empty, and the line of a row that the parser could not end. */
function rowsOf(
  text: string,
  delimiter: string,
  most: number,
): { rows: CsvRow[]; brokenLine?: number } {
  const rows: CsvRow[] = [];
  let line = 1;
  const keep = (written: string[]) => {
    const row = { line, cells: written.map((cell) => cell.trim()) };
    line += written.join("").split("\n").length;
    if (filledIn(row) === 0) return undefined;
    rows.push(row);
    return written;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record: keep,
      to: most,
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, brokenLine: line };
  }
}

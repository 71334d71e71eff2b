// A CSV text's rows, and their cells as they are written.
import { CsvError, parse } from "csv-parse/sync";

export interface CsvRow {
  line: number;
  /** Without the spaces around them. */
  cells: string[];
}

export function filledIn(row: CsvRow | undefined): number {
  return row?.cells.filter((cell) => cell !== "").length ?? 0;
}

/** The first rows of a clean text that are not empty, and the line of a row that the parser could not end. */
export function rowsOf(
  text: string,
  delimiter: string,
  most: number,
  firstLine = 1,
): { rows: CsvRow[]; brokenLine?: number } {
  const rows: CsvRow[] = [];
  let line = firstLine;
  const above = text.split("\n", firstLine - 1).map((one) => `${one}\n`);
  const keep = (written: string[]) => {
    const row = { line, cells: written.map((cell) => cell.trim()) };
    line += written.join("").split("\n").length;
    if (filledIn(row) === 0) return undefined;
    rows.push(row);
    return written;
  };
  try {
    parse(text.slice(above.join("").length), {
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

/** Finds cells in the text as it was saved, since the parser tells only their values. */
export class WrittenRows {
  readonly #starts: number[];
  readonly #cell: RegExp;

  constructor(
    readonly text: string,
    readonly delimiter: string,
  ) {
    const lineEnd = text.includes("\n") ? "\n" : "\r";
    const ends = Array.from(text.matchAll(new RegExp(lineEnd, "g")), ({ index }) => index + 1);
    this.#starts = [text.startsWith("\uFEFF") ? 1 : 0, ...ends];
    const stops = delimiter + lineEnd;
    this.#cell = new RegExp(`[^\\S${stops}]*(?:"[^"]*(?:""[^"]*)*")?[^${stops}]*`, "y");
  }

  /** The cells of the row that starts at a line, with their quotes and spaces. */
  cellsAt(line: number): string[] {
    const cells: string[] = [];
    this.#cell.lastIndex = this.#starts[line - 1] ?? 0;
    do cells.push(this.#cell.exec(this.text)?.[0] ?? "");
    while (this.text[this.#cell.lastIndex++] === this.delimiter);
    return cells.with(-1, (cells.at(-1) ?? "").replace(/\r+$/, ""));
  }

  /** The text with other values in some cells, and every other byte kept. Rows come in their order. */
  edited(rows: { line: number; cells: [at: number, value: string][] }[]): string {
    let [result, keptFrom] = ["", 0];
    for (const { line, cells } of rows) {
      const [start = 0, written] = [this.#starts[line - 1], this.cellsAt(line)];
      result += this.text.slice(keptFrom, start);
      keptFrom = start + written.join(this.delimiter).length;
      for (const [at, value] of cells)
        written[at] = /[",;\t\n]/.test(value) ? this.#quoted(value) : value;
      result += written.join(this.delimiter);
    }
    return result + this.text.slice(keptFrom);
  }

  /** A decimal comma needs no quotes between semicolons. */
  #quoted(value: string): string {
    if (this.delimiter === ";" && /^-?\d+,\d+$/.test(value)) return value;
    return `"${value.replaceAll('"', '""')}"`;
  }
}

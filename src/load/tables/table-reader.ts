// Reads a decision table. Its results come first, since the facts that its conditions test may need other tables'.
import type { ValuePath } from "../../diagnostics/problem.js";
import { counted, quoted } from "../../diagnostics/wording.js";
import { isAmong } from "../../policy/expression.js";
import { LIMITS } from "../../policy/limits.js";
import type { Source } from "../../policy/source.js";
import { RULE_COLUMNS, type CellValue, type Column, type Table } from "../../policy/table.js";
import {
  isOnly,
  optional,
  pathsIn,
  typeAt,
  withoutUndefined,
  type ObjectType,
  type ValueType,
} from "../../policy/value-type.js";
import { didYouMean } from "../suggest.js";
import { cellIn, isAnything } from "./cells.js";
import { CsvFile } from "./csv.js";
import { nameAmong, plainHeading, resultNameIn } from "./headings.js";
import { booleanIn, looksLikeBoolean, looksLikeNumber, numberIn } from "./values.js";

interface ResultColumn extends Column {
  /** Its place in the header. */
  at: number;
  values: (CellValue | undefined)[];
}

export class TableReader {
  readonly csv: CsvFile;
  readonly #results: ResultColumn[];
  /** The places in the header of the columns that are conditions. */
  readonly #conditions: number[];

  /** `fields` are the declared paths, of which one may itself start with `then`. */
  constructor(
    source: Source,
    readonly file: string,
    readonly holds: "rules" | "results",
    fields: string[],
  ) {
    const isHeading = (cell: string) => resultNameIn(cell) !== undefined;
    this.csv = new CsvFile(source, { isHeading, mostRows: LIMITS.rules });
    const headings = this.#hasUsableForm() ? this.csv.header.cells : [];
    const names = headings.map((heading) =>
      fields.includes(heading) ? undefined : this.#resultName(heading),
    );
    this.#conditions = [...headings.keys()].filter(
      (at) => names[at] === undefined && !this.#isBlank(at),
    );
    const rank = ({ name }: Column) =>
      holds === "rules" ? [...RULE_COLUMNS, name].indexOf(name) : 0;
    this.#results = names
      .flatMap((name, at) => (name === undefined ? [] : this.#resultColumn(name, at)))
      .sort((a, b) => rank(a) - rank(b));
    if (headings.length > 0) this.#checkResultNames(names);
  }

  /** The table's type as a fact. */
  get type(): ValueType {
    const fields = Object.fromEntries(this.#results.map(({ name, type }) => [name, type]));
    const holdsAlways = ({ cells }: { cells: string[] }) =>
      this.#conditions.every((at) => isAnything(cells[at] ?? ""));
    const type: ValueType = { kind: "object", fields };
    return this.csv.rows.some(holdsAlways) ? type : optional(type);
  }

  /** `scope` has the fields and facts that a column may name. */
  read(scope: ObjectType): Table {
    const columns = this.#conditions.flatMap((at) => this.#conditionColumn(at, scope) ?? []);
    const cells = columns.map(({ at, type }) => {
      const values = withoutUndefined(type);
      return this.csv.readColumn(at, (text) => cellIn(composed(text), values, this.csv.delimiter));
    });
    const plain = ({ name, type }: Column) => ({ name, type });
    return {
      file: this.file,
      path: this.csv.path,
      columns: columns.map(plain),
      results: this.#results.map(plain),
      rows: this.csv.rows.map(({ line }, row) => ({
        line,
        cells: cells.map((column) => column[row] ?? null),
        results: this.#results.map(({ values }) => values[row]),
      })),
    };
  }

  /** For a problem in a row's result of this name. */
  placeOfResult(row: number, name: unknown): ValuePath {
    return [row, this.#results.find((column) => column.name === name)?.at ?? 0];
  }

  #hasUsableForm(): boolean {
    const { hasErrors, header } = this.csv;
    if (hasErrors) return false;
    if (header.cells.length === 0)
      this.csv.report({
        at: [],
        message: "the table has no column of results",
        hint: "start a heading with `then`, as in `then percent`, and part cells with commas, semicolons or tabs",
      });
    if (header.cells.length > LIMITS.columns)
      this.csv.report({
        code: "over-limit",
        at: [],
        message: `the table has more than ${counted(LIMITS.columns, "column")}`,
      });
    return !this.csv.hasErrors;
  }

  #isBlank(at: number): boolean {
    return [this.csv.header, ...this.csv.rows].every(({ cells }) => cells[at] === "");
  }

  #resultName(heading: string): string | undefined {
    const name = resultNameIn(heading);
    const isKey = (key: string) =>
      plainHeading(key) === plainHeading(key === "rule_id" ? (name ?? heading) : (name ?? ""));
    return (this.holds === "rules" ? RULE_COLUMNS.find(isKey) : undefined) ?? name;
  }

  #checkResultNames(names: (string | undefined)[]): void {
    names.forEach((name, at) => {
      if (name !== undefined && names.indexOf(name) < at)
        this.csv.report({ at: ["header", at], message: `two columns give ${quoted(name)}` });
      if (name !== undefined && name in Object.prototype)
        this.csv.report({
          at: ["header", at],
          message: `${quoted(name)} cannot be the name of a result`,
        });
    });
    for (const key of this.holds === "rules" ? RULE_COLUMNS : []) {
      const heading = key === "rule_id" ? key : `then ${key}`;
      if (!names.includes(key))
        this.csv.report({
          at: [],
          message: `a table of rules needs the column ${quoted(heading)}`,
        });
    }
  }

  #resultColumn(name: string, at: number): ResultColumn {
    const texts = this.csv.readColumn(at, composed).map((text) => text ?? "");
    const asTexts: ResultColumn = { name, at, type: { kind: "string" }, values: texts };
    if (this.holds === "rules" && name === "decision")
      return { ...asTexts, values: texts.map((text) => text.toLowerCase()) };
    const filled = texts.filter((text) => text !== "");
    if (filled.length === 0 || (this.holds === "rules" && isAmong(RULE_COLUMNS, name)))
      return asTexts;
    const typed = (
      kind: "number" | "boolean",
      read: (text: string) => CellValue,
    ): ResultColumn => ({
      ...asTexts,
      type: filled.length < texts.length ? optional({ kind }) : { kind },
      values: this.csv.readColumn(at, (text) => (text === "" ? undefined : read(text))),
    });
    if (filled.every(looksLikeBoolean)) return typed("boolean", booleanIn);
    // A leading zero, or more digits than a number holds, makes a code.
    if (filled.some((text) => /^[-+]?0\d|^\d{16,}$/.test(text))) return asTexts;
    if (filled.every(looksLikeNumber))
      return typed("number", (text) => numberIn(text, this.csv.delimiter));
    const odd = oddOneAmong(filled);
    if (odd)
      this.csv.report({
        code: "type-mismatch",
        severity: "warning",
        at: [texts.indexOf(odd.text), at],
        message: `${quoted(odd.text)} is no ${odd.sort}, so all of the column ${quoted(name)} is read as texts`,
        hint: `write a ${odd.sort}, or leave the cell empty`,
      });
    return asTexts;
  }

  #conditionColumn(at: number, scope: ObjectType): (Column & { at: number }) | undefined {
    const [heading = "", paths] = [this.csv.header.cells[at], pathsIn(scope)];
    const name = nameAmong(paths, heading) ?? heading;
    const type = typeAt(scope, name);
    if (
      type &&
      (["string", "number", "boolean"] as const).some((sort) => isOnly(type, sort, "undefined"))
    )
      return { name, type, at };
    this.csv.report(
      type
        ? {
            at: ["header", at],
            message: `${quoted(name)} is not one text, number or boolean`,
            hint: "test a fact that is worked out from it",
          }
        : {
            code: "undeclared-field",
            at: ["header", at],
            message:
              heading === ""
                ? "this column has no heading"
                : `${quoted(heading)} is neither a declared field nor a fact above the table`,
            hint:
              didYouMean(heading, paths) ?? "the heading of a result or a note starts with `then`",
          },
    );
    return undefined;
  }
}

/** Some programs save `ü` as `u` and a mark, which no typed input would match. What is in quotes stays. */
function composed(text: string): string {
  return text.includes('"') ? text : text.normalize();
}

/** A cell that looks like a slip in a column of numbers or booleans. `review` beside `yes` does not. */
function oddOneAmong(filled: string[]): { text: string; sort: string } | undefined {
  const [text, ...others] = filled.filter((one) => !looksLikeNumber(one));
  if (text !== undefined && (others.length + 1) * 2 <= filled.length)
    return { text, sort: "number" };
  const words = filled.filter((one) => !looksLikeBoolean(one));
  const isSlip = (word: string) =>
    /^[yn01]$/i.test(word) ||
    isAnything(word) ||
    didYouMean(word, ["yes", "true", "false"]) !== undefined;
  return words[0] !== undefined && words.length < filled.length && words.every(isSlip)
    ? { text: words[0], sort: "boolean" }
    : undefined;
}

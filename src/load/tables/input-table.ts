// A spreadsheet of a rulebook's inputs: a row for each, and a column for each field.
import { ownValue } from "../../../templates/values.js";
import { PolicyError } from "../../diagnostics/policy-error.js";
import { orList, quoted } from "../../diagnostics/wording.js";
import { inputFieldsOf } from "../../policy/input-fields.js";
import { LIMITS } from "../../policy/limits.js";
import type { Policy } from "../../policy/policy.js";
import type { Rulebook } from "../../policy/rulebook.js";
import type { Source } from "../../policy/source.js";
import type { ValueType } from "../../policy/value-type.js";
import { didYouMean } from "../suggest.js";
import { CsvFile } from "./csv.js";
import { nameAmong, resultNameIn } from "./headings.js";
import { valueIn } from "./value-cells.js";

export interface ValueColumn {
  /** Its place in the header. */
  at: number;
  path: string[];
  type: ValueType;
}

const MOST_FIELDS_IN_HINT = 5;

/** @throws PolicyError for rule files, whose calls have no declared fields. */
export function rulebooksFor({ path }: Source, versions: Policy[]): Rulebook[] {
  if (versions.every((one) => one.kind === "rulebook")) return versions.map((one) => one.rulebook);
  const [message, hint] = ["only a rulebook takes its inputs from CSV", "give calls as JSON Lines"];
  throw new PolicyError([
    { severity: "error", code: "invalid-table", message, hint, path, line: 1, column: 1 },
  ]);
}

export class InputTable {
  readonly csv: CsvFile;
  /** One for each row. */
  readonly inputs: object[];
  /** The places in the header of the columns that name no field, such as an order's number. */
  readonly notes: number[] = [];
  /** And of those that start with `then`. */
  readonly results: number[] = [];

  /** A field has the type that the last of the `versions` to know it gives it. */
  constructor(
    readonly source: Source,
    versions: Rulebook[],
  ) {
    const fields = new Map(versions.flatMap((rulebook) => [...inputFieldsOf(rulebook)]));
    const names = [...fields.keys()];
    const isHeading = (cell: string) =>
      (nameAmong(names, cell) ?? resultNameIn(cell)) !== undefined;
    // The size of a source is the only limit.
    this.csv = new CsvFile(source, { isHeading, mostRows: LIMITS.sourceLength });
    const columns = this.csv.header.cells.flatMap((heading, at) => {
      const name = nameAmong(names, heading) ?? heading;
      const type = fields.get(name) ?? typeInside(fields, name);
      if (!type) (resultNameIn(heading) === undefined ? this.notes : this.results).push(at);
      return type ? { at, path: name.split("."), type } : [];
    });
    if (!this.csv.hasErrors) this.#checkColumns(columns, names, versions);
    this.inputs = this.objectsIn(columns, undefined);
  }

  /** Each row's cells in these columns, as an object. `empty` stands for an empty cell. */
  objectsIn(columns: ValueColumn[], empty: null | undefined): Record<string, unknown>[] {
    const { csv } = this;
    for (const [index, { at, path }] of columns.entries()) {
      const earlier = columns.slice(0, index).find((other) => overlap(other.path, path));
      const message = `two columns give ${quoted(path.slice(0, earlier?.path.length).join("."))}`;
      if (earlier) csv.report({ at: ["header", at], message, hint: "remove or rename one" });
    }
    if (csv.hasErrors) return [];
    const values = columns.map(({ at, type }) =>
      csv.readColumn(at, (text) => valueIn(text, type, csv.delimiter)),
    );
    return csv.rows.map((_, row) =>
      columns.reduce((object, { path }, index) => {
        const value = values[index]?.[row];
        if (value === undefined && empty === undefined) return object;
        return withValue(object, path, value === undefined ? empty : value);
      }, {}),
    );
  }

  /** @throws PolicyError if anything has been found wrong. */
  check(): void {
    if (this.csv.hasErrors) throw new PolicyError(this.csv.diagnostics, [this.source]);
  }

  /** A field under a misspelt heading would be missing in every row, and nobody might notice. */
  #checkColumns(columns: ValueColumn[], names: string[], versions: Rulebook[]): void {
    const { csv } = this;
    if (columns.length === 0) {
      const examples = orList(names.slice(0, MOST_FIELDS_IN_HINT).map(quoted));
      const hint = `head each column with its field, such as ${examples}`;
      csv.report({ at: [], message: "no heading names a field of the rulebook", hint });
      return;
    }
    const lacking = names.filter(
      (name) => !columns.some((one) => overlap(one.path, name.split("."))),
    );
    for (const at of this.notes) {
      const heading = csv.header.cells[at] ?? "";
      const guess = heading && didYouMean(heading, lacking);
      if (!guess) continue;
      const hint = `${guess} If not, give that field a column too, which may be empty`;
      csv.report({ at: ["header", at], message: `${quoted(heading)} is no field`, hint });
    }
    const isRequired = (name: string) =>
      versions.every(({ input_schema }) => input_schema?.required?.includes(name));
    for (const name of csv.hasErrors ? [] : lacking.filter(isRequired))
      csv.report({ at: [], message: `the required field ${quoted(name)} has no column` });
  }
}

/** What no rule reads may still be needed, to make the object around it. */
function typeInside(fields: Map<string, ValueType>, name: string): ValueType | undefined {
  const outer = /^(\w+)(?:\.\w+)+$/.exec(name)?.[1];
  const isOnlyWay = outer && ![...fields.keys()].some((field) => field.startsWith(`${outer}.`));
  return isOnlyWay && fields.has(outer) ? { kind: "string" } : undefined;
}

/** Whether one path is the other, or leads to it. */
function overlap(a: string[], b: string[]): boolean {
  return a.slice(0, b.length).every((key, index) => key === b[index]);
}

function withValue(
  object: object,
  [key = "", ...rest]: string[],
  value: unknown,
): Record<string, unknown> {
  const inner = ownValue(object, key) ?? {};
  return { ...object, [key]: rest.length > 0 ? withValue(inner, rest, value) : value };
}

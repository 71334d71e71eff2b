// A table as code: a test for each row, or else rows of data with an index.
import type { Condition } from "../../ir/condition.js";
import { isAlways, isNever } from "../../ir/logic.js";
import { camelCase, Namer, wordsOf } from "../../ir/names.js";
import type { FactProgram } from "../../ir/program.js";
import { isAmong } from "../../policy/expression.js";
import { resultsOf, rowText, RULE_COLUMNS, type Column, type Table } from "../../policy/table.js";
import { isOnly, type ValueType } from "../../policy/value-type.js";
import {
  comment,
  identifier,
  joined,
  js,
  lines,
  paragraphs,
  preformatted,
  ts,
  type Code,
} from "../code.js";
import { emitCondition } from "../condition.js";
import { Constants } from "../constants.js";
import { lineComment, RESERVED_WORDS } from "../escape.js";
import { onOneLine } from "../literal-layout.js";
import { ownerNameOf } from "../rulebook-frame.js";
import { emitConstant, emitObject } from "./constant.js";
import { textsInColumn, typeCode, unionOfTexts } from "./types.js";
import type { Variables } from "./variables.js";

export class Tables {
  readonly functions: Code[] = [];
  readonly rows: Code[] = [];
  readonly declarations: Code[] = [];

  constructor(readonly variables: Variables) {}

  /** The call that gives a table fact's value. */
  lookUp({ name, type, table, conditions }: FactProgram & { table: Table }): Code {
    const { variables } = this;
    const owner = ownerNameOf(name);
    const named = identifier(variables.namer.claim(`${owner}Of`));
    const constants = new Constants(owner, variables.namer);
    const all = parametersFor(table.columns);
    // No constant of this table may take the name of a parameter.
    for (const { text } of all.values())
      if (variables.namer.isFree(text)) variables.namer.claim(text);
    const asCode = conditions && emitRowTests(table, conditions, all, constants);
    const columns = asCode?.columns ?? all;
    const parameters = [...columns].map(
      ([path, parameter]) => js`${parameter}${ts`: ${widened(variables.typeAt(path))}`}`,
    );
    const body = asCode?.body ?? this.#emitIndexed(name, table, type, columns);
    this.functions.push(js`${comment([table.file, headerText(table)])}
function ${named}(${joined(parameters, ", ")})${ts`: ${typeCode(type)}`} {\n${body}\n}`);
    this.declarations.push(...constants.declarations);
    return js`${named}(${joined(
      [...columns.keys()].map((path) => variables.read(path)),
      ", ",
    )})`;
  }

  #emitIndexed(name: string, table: Table, type: ValueType, columns: Map<string, Code>): Code {
    const { index } = this.declareRows(name, table, table.results);
    const results = emitObject(
      table.results.map((column, at) => [column.name, js`row[${table.columns.length + at}]`]),
    );
    const found = js`firstRow(${index}, ${table.columns.map((column) => columns.get(column.name) as Code)})`;
    if (type.kind !== "object") return js`const row = ${found};\nreturn row && ${results};`;
    return js`// One row has no conditions.\nconst row = ${found}${ts` as (typeof ${index}.rows)[number]`};\nreturn ${results};`;
  }

  /** `results` has the types to give the table's results. */
  declareRows(name: string, table: Table, results: Column[]): { rows: Code; index: Code } {
    const claimed = (ending: string) =>
      identifier(
        this.variables.namer.claim([...wordsOf(ownerNameOf(name)), ending].join("_").toUpperCase()),
      );
    const [rows, index] = [claimed("rows"), claimed("index")];
    const types = [
      ...table.columns.map(() => js`Cell`),
      ...results.map(({ type }) => typeCode(type)),
    ];
    const rowType = identifier(
      this.variables.namer.claim(
        `${ownerNameOf(name).replace(/^./, (first) => first.toUpperCase())}Row`,
      ),
    );
    const written = table.rows.map(
      (row) => `  ${onOneLine([...row.cells, ...row.results])}, ${lineComment(rowText(row))}\n`,
    );
    const [heading, list] = [
      comment([table.file, headerText(table)]).text,
      `[\n${written.join("")}];\n`,
    ];
    this.rows.push(
      preformatted(
        `${heading}\nconst ${rows.text}: TableRows<${rowType.text}> = ${list}`,
        `${heading}\nconst ${rows.text} = ${list}`,
        js`TableRows`,
      ),
    );
    this.declarations.push(
      ts`type ${rowType} = readonly ${types};`,
      js`const ${index} = /* @__PURE__ */ tableIndex(${rows}, ${table.columns.length});`,
    );
    return { rows, index };
  }
}

/** The outcome's columns get the texts that they have as their types. */
export function typedResultsOfRules(table: Table): Column[] {
  return table.results.map(({ name, type }) => ({
    name,
    type: isAmong(RULE_COLUMNS, name) ? unionOfTexts(textsInColumn(table, name)) : type,
  }));
}

function headerText({ columns, results }: Table): string {
  const namesOf = (some: Column[]) => some.map(({ name }) => name).join(" | ");
  return `${namesOf(columns)} -> ${namesOf(results)}`.trim();
}

/** With a narrower type, TypeScript would refuse a row that tests again what an earlier one has settled. */
function widened(type: ValueType): Code {
  return isOnly(type, "number") ? js`number` : isOnly(type, "string") ? js`string` : js`unknown`;
}

/** A parameter for each path. */
function parametersFor(columns: Column[]): Map<string, Code> {
  const namer = new Namer([...RESERVED_WORDS, "row", "firstRow", "asNumber"]);
  const paths = new Set(columns.map(({ name }) => name));
  return new Map(
    [...paths].map((path) => [
      path,
      identifier(namer.claim(camelCase(wordsOf(path)).replace(/^(?=\d|$)/, "column"))),
    ]),
  );
}

/** It has a parameter only for the columns that some row tests. */
function emitRowTests(
  table: Table,
  conditions: Condition[],
  parameters: Map<string, Code>,
  constants: Constants,
): { body: Code; columns: Map<string, Code> } {
  const used = new Set<string>();
  const access = (fact: object) => {
    const { key } = fact as { key: string };
    used.add(key);
    const isNumber = table.columns.some(({ name, type }) => name === key && isOnly(type, "number"));
    return { value: parameters.get(key) as Code, isNumber };
  };
  const last = conditions.findIndex(isAlways);
  const statements = table.rows.slice(0, last < 0 ? undefined : last + 1).flatMap((row, at) => {
    const [condition, answer] = [
      conditions[at] as Condition,
      js`return ${emitConstant(resultsOf(table, row))};`,
    ];
    if (isNever(condition)) return [];
    const test =
      at === last ? js`` : js`if (${emitCondition(condition, { constants, root: js``, access })}) `;
    return js`${comment([rowText(row)])}\n${test}${answer}`;
  });
  const body = paragraphs([lines(statements), ...(last < 0 ? [js`return undefined;`] : [])]);
  return { body, columns: new Map([...parameters].filter(([path]) => used.has(path))) };
}

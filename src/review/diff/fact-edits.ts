// The edits of an extended rulebook's facts, and which of them is behind a change.
import { ownValue } from "../../../templates/values.js";
import { textOfFact } from "../../analysis/extended/definitions.js";
import { jsonText, onOneLine } from "../../diagnostics/wording.js";
import { factsFor } from "../../interpreter/rulebook.js";
import type { NamedFact } from "../../policy/extended.js";
import type { Rulebook } from "../../policy/rulebook.js";
import { rowText, type Row, type Table } from "../../policy/table.js";
import { valueKey } from "../../policy/value-key.js";
import { becomes, ruleEdit, SIDES } from "./edits.js";
import { pairUp } from "./pairing.js";
import { cellDifferences, keyOfCells, namedRowsOf, type NamedRow } from "./row-edits.js";
import type { Edit, Side } from "./types.js";

export function factNamed({ extension }: Rulebook, name: string): NamedFact | undefined {
  return extension?.facts.find((fact) => fact.name === name);
}

export function tableOfFact(rulebook: Rulebook, name: string): Table | undefined {
  const fact = factNamed(rulebook, name);
  return fact && "table" in fact ? fact.table : undefined;
}

/** In the new side's order, and then those that it has lost. */
export function factNames(before: Rulebook, after: Rulebook): string[] {
  const facts = [after, before].flatMap(({ extension }) => extension?.facts ?? []);
  return [...new Set(facts.map(({ name }) => name))];
}

export function factEdits(before: Rulebook, after: Rulebook): Edit[] {
  return factNames(before, after).flatMap((name): Edit[] => {
    const [old, current] = [factNamed(before, name), factNamed(after, name)];
    if (old && current && textOfFact(old) === textOfFact(current)) return [];
    if (old && current && "table" in old && "table" in current)
      return rowEdits(name, old.table, current.table);
    const kind = !old ? "added" : !current ? "removed" : "edited";
    const differences =
      old && current
        ? becomes(name, factWords(old), factWords(current))
        : [`${name}: ${factWords((old ?? current) as NamedFact)}`];
    return [{ kind, before: null, after: null, differences, entries: [], fact: { name } }];
  });
}

function factWords(fact: NamedFact): string {
  if ("constant" in fact) return jsonText(fact.constant);
  return "table" in fact ? `the table ${fact.table.file}` : onOneLine(fact.text.trim());
}

/** Rows have no ids, so one is known by its cells, or else its results, or else its line. */
function rowEdits(name: string, before: Table, after: Table): Edit[] {
  const pairings = pairUp<NamedRow>(namedRowsOf(before), namedRowsOf(after), [
    ({ cells, results }) => keyOfCells(cells) + keyOfCells(results),
    ({ cells }) => keyOfCells(cells),
    ({ results }) => keyOfCells(results),
    ({ line }) => line,
  ]);
  return pairings.flatMap((pairing) => {
    const { before: old, after: current } = pairing;
    const differences =
      old && current
        ? [
            ...cellDifferences(old.cells, current.cells),
            ...cellDifferences(old.results, current.results),
          ]
        : [rowText((old ? before.rows[old.index] : after.rows[current?.index ?? -1]) as Row)];
    return ruleEdit(pairing, { differences, entries: [] }).map((edit) => ({
      ...edit,
      before: null,
      after: null,
      fact: { name, row: { before: edit.before, after: edit.after } },
    }));
  });
}

/** That of the first edited fact whose value for an input differs. Of a table, it is the edit of a row that was taken. */
export function factEditBehind(
  input: object,
  rulebooks: Record<Side, Rulebook>,
  edits: Edit[],
  only?: string,
): Edit | undefined {
  const names = new Set(
    only === undefined ? edits.flatMap(({ fact }) => fact?.name ?? []) : [only],
  );
  if (names.size === 0) return undefined;
  const facts = {
    before: factsFor(rulebooks.before, input),
    after: factsFor(rulebooks.after, input),
  };
  const valueOn = (side: Side, name: string) => valueKey(ownValue(facts[side]?.values, name));
  const name = [...names].find((one) => valueOn("before", one) !== valueOn("after", one)) ?? only;
  const own = edits.filter(({ fact }) => fact && fact.name === name);
  const ofRow = (side: Side) => {
    const table = tableOfFact(rulebooks[side], name ?? "");
    const taken = table && facts[side]?.rows.get(table);
    return own.filter(({ fact }) => !fact?.row || fact.row[side] === taken);
  };
  return SIDES.toReversed().flatMap(ofRow)[0];
}

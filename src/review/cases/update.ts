import { ownValue } from "../../../templates/values.js";
import { Document } from "../../load/document.js";
import { isTablePath } from "../../load/tables/table-files.js";
import type { Policy } from "../../policy/policy.js";
import type { Source } from "../../policy/source.js";
import { isJsonLinesPath, updatedLines } from "./lines.js";
import { rewritten } from "./rewrite.js";
import type { Result } from "./run.js";
import { updatedTable } from "./table.js";
import { mended, type WrittenCase } from "./written.js";

/**
 * The text of the cases file, with each failed expectation mended. Only a CSV needs its `policy`.
 * @throws PolicyError
 */
export function updatedCases(source: Source, results: Result[], policy?: Policy): string {
  if (isTablePath(source.path) && policy?.kind === "rulebook")
    return updatedTable(source, policy.rulebook, results);
  if (isJsonLinesPath(source.path)) return updatedLines(source, results);
  const suite = new Document(source).value as object;
  const written = ownValue(suite, "cases") as WrittenCase[];
  const cases = results.map((result, index) => mended(written[index] ?? {}, result));
  return cases.length > 0 ? rewritten(source, { ...suite, cases }) : source.text;
}

// Cases in JSON Lines. A line is a case, whose name may be left out, or a bare input.
import { isObject } from "../../../templates/values.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { PolicyError } from "../../diagnostics/policy-error.js";
import { jsonText } from "../../diagnostics/wording.js";
import { Document } from "../../load/document.js";
import { jsonFault } from "../../load/json-faults.js";
import { checkSchema } from "../../load/schemas.js";
import type { Source } from "../../policy/source.js";
import type { ObjectType } from "../../policy/value-type.js";
import type { Case } from "./load.js";
import { rewritten } from "./rewrite.js";
import type { Result } from "./run.js";
import { caseOf, mended, problemsOf, type WrittenCase } from "./written.js";

/** A file in another form would have a fault on every line. */
const MOST_ERRORS = 20;

export const isJsonLinesPath = (path: string): boolean => /\.jsonl$/i.test(path);

/** Each with its line end, and the first with any BOM. */
const linesOf = (text: string) => text.split(/(?<=\n|\r(?!\r*\n))/);

const isCase = (value: unknown): value is Partial<WrittenCase> =>
  isObject(value) && ["input", "connection", "expect"].some((key) => Object.hasOwn(value, key));

/** @throws PolicyError */
export function casesInLines(source: Source, decision: ObjectType): Case[] {
  const cases: Case[] = [];
  const errors: Diagnostic[] = [];
  for (const [index, saved] of linesOf(source.text).entries()) {
    const text = saved.replace(/^\uFEFF/, "").trimEnd();
    if (text === "" || errors.length >= MOST_ERRORS) continue;
    const place = { path: source.path, line: index + 1, column: 1 };
    const fault = jsonFault(text);
    if (fault) {
      const message = `not valid JSON: ${fault.cause}`;
      errors.push({
        severity: "error",
        code: "syntax",
        message,
        ...place,
        column: fault.offset + 1,
      });
      continue;
    }
    const value: unknown = JSON.parse(text);
    const name = `case ${cases.length + 1}`;
    const written = { name, ...(isCase(value) ? value : { input: value as object }) };
    const inForm = checkSchema("cases", { cases: [written] });
    const problems = inForm.length > 0 ? inForm : problemsOf(written, decision, ["cases", 0]);
    for (const { at, ...problem } of problems) {
      const inLine = { ...problem, at: at.slice(isCase(value) ? 2 : 3) };
      errors.push({ ...new Document({ ...source, text }).diagnose(inLine), line: place.line });
    }
    cases.push(caseOf(written, decision, place));
  }
  if (errors.length > 0) throw new PolicyError(errors, [source]);
  return cases;
}

/** A bare input becomes a case. */
export function updatedLines(source: Source, results: Result[]): string {
  const lines = linesOf(source.text);
  for (const result of results.filter(({ passed }) => !passed)) {
    const line = lines[result.place.line - 1] ?? "";
    const text = line.trim();
    const value: unknown = JSON.parse(text);
    lines[result.place.line - 1] = line.replace(text, () =>
      isCase(value)
        ? rewritten({ ...source, text }, mended(value, result))
        : `{"input":${text},"expect":${jsonText(result.actual)}}`,
    );
  }
  return lines.join("");
}

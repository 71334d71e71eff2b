import { Composer, LineCounter } from "yaml";
import type { Diagnostic, SourcePosition } from "../diagnostics/diagnostic.js";
import type { Problem, ValuePath } from "../diagnostics/problem.js";
import { cleanText, type Source } from "../policy/source.js";
import { faultOf, secondDocumentAt, unreadableText } from "./yaml-faults.js";
import { parseWithinLimits, type TextFault } from "./yaml-limits.js";
import { ValueReader, type Written } from "./yaml-values.js";

/** A YAML or JSON file as a plain value that can say where each of its parts is written. */
export class Document {
  readonly path: string;
  readonly mergeKeys: SourcePosition[];
  readonly #faults: Diagnostic[];
  readonly #text: string;
  readonly #lines = new LineCounter();
  readonly #root: Written;

  constructor({ path, text }: Source) {
    this.path = path;
    this.#text = cleanText(text);
    const unreadable = unreadableText(this.#text);
    const { tokens, fault = unreadable } = parseWithinLimits(
      unreadable ? "" : this.#text,
      this.#lines.addNewLine,
    );
    const composer = new Composer({ resolveKnownTags: false, schema: "core", uniqueKeys: false });
    const [first, second] = composer.compose(tokens, true, this.#text.length);
    const { contents = null, errors = [], warnings = [] } = first ?? {};
    const reader = new ValueReader();
    this.#root = reader.read(contents);
    this.mergeKeys = reader.mergeOffsets.map((offset) => this.#placeAt(offset));

    const tags = warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED");
    const parsing = [...errors, ...tags].map((error) => faultOf(error, this.#text));
    if (second) parsing.push(secondDocumentAt(second.range[0]));
    const faults = fault ? [fault] : [...parsing, ...reader.faults];
    this.#faults = firstOfEachLine(faults.map((fault) => this.#diagnoseFault(fault)));
  }

  get value(): unknown {
    return this.#root.value;
  }

  /** The place of a value or of its key or, if it is not there, of the nearest one around it. */
  placeOf(at: ValuePath, inKey = false): SourcePosition {
    const { written, keyOffset } = this.#find(at);
    const [start = 0, end = 0] = written.node?.range ?? [];
    return this.#placeAt(inKey || start === end ? (keyOffset ?? start) : start);
  }

  /** A value's own text, quotes included. */
  textOf(at: ValuePath): string {
    const [start = 0, end = 0] = this.#find(at).written.node?.range ?? [];
    return this.#text.slice(start, end);
  }

  /** The faults of the text and the problems of its value, in the order of their places. */
  report(
    problems: Problem[],
    ruleIndexOf?: (problem: Problem) => number | undefined,
  ): Diagnostic[] {
    // A value that was lost to a fault in the text is not worth a second complaint.
    const garbled = new Set(this.#faults.map(({ line }) => line));
    const located = (this.#faults.some(garblesText) ? [] : problems).flatMap((problem) => {
      const ruleIndex = ruleIndexOf?.(problem);
      const diagnostic = {
        ...this.diagnose(problem),
        ...(ruleIndex !== undefined && { ruleIndex }),
      };
      const isLost = problem.code === "wrong-type" || problem.code === "empty-value";
      return isLost && garbled.has(diagnostic.line) ? [] : diagnostic;
    });
    return [...this.#faults, ...located].sort((a, b) => a.line - b.line || a.column - b.column);
  }

  diagnose({
    code,
    message,
    at,
    inKey,
    offset,
    severity = "error",
    hint,
    related,
  }: Problem): Diagnostic {
    return {
      severity,
      code,
      message,
      ...(offset === undefined ? this.placeOf(at, inKey) : this.#placeInText(at, offset)),
      ...(hint !== undefined && { hint }),
      ...(related && { related: [{ ...this.placeOf(related.at), message: related.message }] }),
    };
  }

  /** Quotes, escapes and folded lines only add to a text, so its characters come in the same order. */
  #placeInText(at: ValuePath, offset: number): SourcePosition {
    const { value, node } = this.#find(at).written;
    const written = this.textOf(at);
    const wanted = String(value)
      .slice(0, offset + 1)
      .replace(/\s/g, "");
    let found = (/^(?:["']|[|>].*)?/.exec(written)?.[0].length ?? 0) - 1;
    for (const character of wanted.split("")) {
      found = written.indexOf(character, found + 1);
      if (found < 0) return this.placeOf(at);
    }
    return this.#placeAt((node?.range[0] ?? 0) + Math.max(found, 0));
  }

  #find(at: ValuePath): { written: Written; keyOffset: number | undefined } {
    let written = this.#root;
    let keyOffset: number | undefined;
    for (const step of at) {
      const entry = written.entries?.get(String(step));
      const next = entry?.written ?? written.items?.[Number(step)];
      if (!next) break;
      [written, keyOffset] = [next, entry?.offset];
    }
    return { written, keyOffset };
  }

  #diagnoseFault({ code, message, offset, hint, related }: TextFault): Diagnostic {
    const diagnostic = this.diagnose({ code, message, at: [], hint });
    if (related)
      diagnostic.related = [{ ...this.#placeAt(related.offset), message: related.message }];
    return { ...diagnostic, ...this.#placeAt(offset) };
  }

  #placeAt(offset: number): SourcePosition {
    const { line, col } = this.#lines.linePos(offset);
    return { path: this.path, line, column: col };
  }
}

/** After one slip, a parser's further complaints about that line are its own confusion. */
function firstOfEachLine(errors: Diagnostic[]): Diagnostic[] {
  const confused = new Set<number>();
  return errors.filter((error) => {
    if (confused.has(error.line)) return false;
    if (garblesText(error)) confused.add(error.line);
    return true;
  });
}

function garblesText({ code }: Diagnostic): boolean {
  return code === "syntax" || code === "over-limit" || code === "encoding";
}

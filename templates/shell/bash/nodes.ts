// Each kind of node that several rules make is made here, so that it has one shape.
import type { Arithmetic, ComputedPart, Statement, Word, WordPart } from "../syntax.js";

export function sequenceNode(statements: readonly Statement[]): Statement {
  return (statements.length === 1 ? statements[0] : undefined) ?? { kind: "sequence", statements };
}

export function conditionalNode(branches: readonly Statement[]): Statement {
  return { kind: "conditional", branches };
}

export function expressionNode(source: string, words: readonly Word[]): Statement {
  return { kind: "expression", source, words };
}

export function plainWord(text: string): Word {
  return { text, parts: undefined };
}

export function wordOfParts(parts: readonly WordPart[]): Word {
  let text = "";
  for (const part of parts) text += part.text;
  return { text, parts: text === "[" && parts.length === 1 ? undefined : unlessPlain(parts) };
}

function unlessPlain(parts: readonly WordPart[]): readonly WordPart[] | undefined {
  const isPlain = (part: WordPart) =>
    part.kind === "text" && (part.isQuoted || !/[*?[(]/.test(part.text));
  return parts.every(isPlain) ? undefined : parts;
}

export function textPart(text: string, isQuoted: boolean): WordPart {
  return { kind: "text", text, isQuoted };
}

export function parameterPart(text: string, isQuoted: boolean, name: string): WordPart {
  return { kind: "parameter", text, isQuoted, name };
}

export function computedPart(
  text: string,
  isQuoted: boolean,
  inner: readonly WordPart[] = [],
): ComputedPart {
  return { kind: "computed", text, isQuoted, inner, assigns: undefined, isNumber: false };
}

export function arithmeticPart(
  text: string,
  operands: readonly WordPart[],
  assigns: readonly string[] = [],
): Arithmetic {
  return { kind: "arithmetic", text, isQuoted: true, operands, assigns, initialises: [] };
}

export function unreadablePart(text: string, inner: readonly WordPart[] = []): WordPart {
  return { kind: "unreadable", text, isQuoted: false, inner };
}

export function isUnquotedText(part: WordPart | undefined): boolean {
  return part?.kind === "text" && !part.isQuoted;
}

export function isExpansionPart({ kind }: WordPart): boolean {
  return kind !== "text";
}

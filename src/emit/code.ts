import type { Scalar } from "../ir/condition.js";
import type { BinaryOperator } from "../policy/expression.js";
import { isIdentifier, lineComment, regexLiteral, stringLiteral } from "./escape.js";

/** Source text that is safe to emit. A plain string only ever becomes a string literal. */
export interface Code {
  readonly text: string;
  /** The same as JavaScript: without what the `ts` tag wrote. */
  readonly plain: string;
  /** The words in its trusted parts, doc comments aside. They name the helpers that it needs. */
  readonly words: ReadonlySet<string>;
}

type Insertion = Code | Scalar | readonly Insertion[];

const NO_WORDS: ReadonlySet<string> = new Set();
const inert = (text: string): Code => ({ text, plain: text, words: NO_WORDS });

/** Builds code from a trusted template. Values put into it become literals. */
export function js(chunks: TemplateStringsArray, ...values: Insertion[]): Code {
  const inserted = values.map(literal);
  const code = chunks.join(" ").replace(/\/\*\*[^]*?\*\//g, "");
  const written = (form: "text" | "plain") =>
    chunks.map((chunk, index) => chunk + (inserted[index]?.[form] ?? "")).join("");
  return {
    text: written("text"),
    plain: written("plain"),
    words: wordsIn(inserted, code.match(/(?<![.\w])[A-Za-z_]\w*/g) ?? []),
  };
}

/** Code that only TypeScript has, such as `: string` or `<Facts>`. */
export function ts(chunks: TemplateStringsArray, ...values: Insertion[]): Code {
  return { ...js(chunks, ...values), plain: "" };
}

export function joined(parts: readonly Code[], separator: string): Code {
  return {
    text: parts.map(({ text }) => text).join(separator),
    plain: parts.map(({ plain }) => plain).join(separator),
    words: wordsIn(parts, []),
  };
}

export const lines = (parts: readonly Code[]): Code => joined(parts, "\n");
export const paragraphs = (parts: readonly Code[]): Code => joined(parts, "\n\n");

function wordsIn(parts: readonly Code[], own: string[]): Set<string> {
  const words = new Set(own);
  for (const part of parts) for (const word of part.words) words.add(word);
  return words;
}

function literal(value: Insertion): Code {
  if (typeof value === "string") return inert(stringLiteral(value));
  if (typeof value !== "object" || value === null) {
    return inert(Object.is(value, -0) ? "-0" : String(value));
  }
  if ("text" in value) return value;
  const items = joined(value.map(literal), ", ");
  return { ...items, text: `[${items.text}]`, plain: `[${items.plain}]` };
}

/** Code that is laid out already, and that prettier would take seconds over. `names` has the helpers that it needs. */
export function preformatted(text: string, plain: string, names: Code): Code {
  return { text, plain, words: names.words };
}

export function identifier(name: string): Code {
  if (!isIdentifier(name)) throw new Error(`Not an identifier: ${stringLiteral(name)}`);
  return inert(name);
}

export function operator(sign: BinaryOperator | "!"): Code {
  return inert(sign);
}

export function comment(texts: readonly string[], indent = ""): Code {
  return inert(texts.map((text) => indent + lineComment(text)).join("\n"));
}

export function regex(source: string, flags: string): Code {
  return inert(regexLiteral(source, flags));
}

/** A key in an object literal or type. A plain `__proto__` would set the prototype. */
export function propertyKey(key: string): Code {
  if (key === "__proto__") return js`[${key}]`;
  return isIdentifier(key) ? identifier(key) : js`${key}`;
}

/**
 * A long list as one text with an entry a line, which is quick to format and to load. No line has a
 * space, so none can pass for a statement with those who read a generated file as text.
 */
export function stringLines(texts: readonly string[]): Code {
  if (!texts.every((text) => /^[\w.:/*@=+^$~?![\]-]+$/.test(text))) return js`${texts}`;
  return js`/* @__PURE__ */ linesOf(${inert(`\`\n${texts.join("\n")}\n\``)})`;
}

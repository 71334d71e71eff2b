// What a command prints, where its words alone say so. A shell or a database client may read it.
import type { Invocation } from "./invocation.js";
import type { Input } from "./scope.js";
import { isLiteralValue, joinedText, literalValue, unknownValue, type Value } from "./values.js";

export function outputOf(
  { last, options, operands }: Invocation,
  words: readonly Value[],
  input: Input | undefined,
): Value | undefined {
  switch (last.usage.prints) {
    case "operands":
      return printedWords(words.slice(words[1]?.text === "-n" ? 2 : 1));
    case "format":
      return printedFormat(words.slice(1));
    case "input":
      return options.length + operands.length === 0 && input?.kind === "text"
        ? input.value
        : undefined;
    case undefined:
      return undefined;
  }
}

/** Shells differ on options and escapes, so with either the text is only a guess for guards. */
function printedWords(words: readonly Value[]): Value {
  const text = joinedText(words);
  if (words.every(isLiteralValue) && !/^-|\\/.test(text)) return literalValue(text);
  return unknownValue(text.replace(/^-[neE]+ /, "").replaceAll("\\n", "\n"));
}

/** It knows `%s` and `\n`. A format is used again while words are left. */
function printedFormat([format, ...words]: readonly Value[]): Value | undefined {
  if (!format) return undefined;
  const pieces = format.text.replaceAll("\\n", "\n").split("%s");
  const isKnown = [format, ...words].every(isLiteralValue) && !/^-|[%\\]/.test(pieces.join(" "));
  const slots = pieces.length - 1;
  if (!isKnown || slots === 0 || words.length * format.text.length > LONGEST_OUTPUT) {
    const text = [pieces.join(" "), ...(slots === 0 && isKnown ? [] : [joinedText(words)])].join(
      "\n",
    );
    return isKnown && slots === 0 ? literalValue(text) : unknownValue(text);
  }
  let text = "";
  for (let used = 0; used === 0 || used < words.length; used += slots) {
    text += pieces.reduce((line, piece, at) => line + (words[used + at - 1]?.text ?? "") + piece);
  }
  return literalValue(text);
}

const LONGEST_OUTPUT = 1_000_000;

import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";

/** `JSON.parse` does not always say where it stopped, or why. */
export function jsonFault(text: string): { cause: string; offset: number } | undefined {
  const errors: ParseError[] = [];
  try {
    JSON.parse(text);
    return undefined;
  } catch {
    collectErrors(text.slice(0, 1_000_000), errors);
  }
  const [{ error, offset } = { error: undefined, offset: 0 }] = errors;
  if (text.includes("\0")) return { cause: "it looks like UTF-16; save it as UTF-8", offset: 0 };
  if (/[\]}]/.test(text.charAt(offset)) && text.slice(0, offset).trimEnd().endsWith(",")) {
    return { cause: "remove the trailing comma", offset: text.lastIndexOf(",", offset) };
  }
  const code = error === undefined ? "InvalidValue" : printParseErrorCode(error);
  if (code === "InvalidSymbol") {
    return { cause: "write `true`, `false` or `null`, or put a text in double quotes", offset };
  }
  if (code === "EndOfFileExpected") {
    const isComma = /^, *(?:\n|$)/.test(text.slice(offset));
    const cause = isComma ? "remove the trailing comma" : "put each value on a line of its own";
    return { cause, offset };
  }
  return { cause: code.replace(/\B[A-Z]/g, " $&").toLowerCase(), offset };
}

function collectErrors(text: string, errors: ParseError[]): void {
  try {
    parse(text, errors, { disallowComments: true });
  } catch (error) {
    // This parser recurses, so it cannot place a fault behind thousands of open brackets.
    if (!(error instanceof RangeError)) throw error;
  }
}

import type { Word } from "./reader.js";

export interface Arguments {
  /** Each option's name without dashes, and its value if it takes one. */
  readonly options: Map<string, string>;
  readonly operands: Word[];
}

/**
 * Sorts a command's words as getopt would. `valued` has the options that take a value: first the
 * letters, then the long names, with spaces between. With `stops`, the first operand ends them.
 */
export function readArguments(words: Word[], valued: string, stops: boolean): Arguments {
  const options = new Map<string, string>();
  const operands: Word[] = [];
  const [letters = "", ...names] = valued.split(" ");
  let at = 1;
  for (let word = words[at]; word && word.text !== "--"; word = words[++at]) {
    const { text } = word;
    const next = () => words[++at]?.text ?? "";
    if (!/^[-+][^]/.test(text)) {
      if (stops) return { options, operands: words.slice(at) };
      operands.push(word);
    } else if (text.startsWith("--")) {
      const [name = "", ...value] = text.slice(2).split("=");
      // getopt takes any unambiguous start of a long name.
      const full = names.find((known) => known === name || (stops && known.startsWith(name)));
      options.set(full ?? name, full && value.length === 0 ? next() : value.join("="));
    } else {
      for (let index = 1; index < text.length; index++) {
        const takesValue = letters.includes(text.charAt(index));
        options.set(text.charAt(index), takesValue ? text.slice(index + 1) || next() : "");
        if (takesValue) break;
      }
    }
  }
  return { options, operands: operands.concat(words.slice(at + 1)) };
}

export function hasOption({ options }: Arguments, names = ""): boolean {
  return names.split(" ").some((name) => options.has(name));
}

/** A command word without its folder or `.exe`. */
export function programOf(word: string): string {
  return /[./\\]/.test(word) ? word.replace(/^[^]*[/\\]|\.exe$/gi, "") : word;
}

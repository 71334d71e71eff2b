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
  const letters = valued.slice(0, `${valued} `.indexOf(" "));
  let at = 1;
  const next = () => words[++at]?.text ?? "";
  for (let word = words[at]; word && word.text !== "--"; word = words[++at]) {
    const { text } = word;
    if (text.length < 2 || !"-+".includes(text.charAt(0))) {
      if (stops) return { options, operands: words.slice(at) };
      operands.push(word);
    } else if (text.startsWith("--")) {
      const [name = "", ...value] = text.slice(2).split("=");
      // getopt takes any unambiguous start of a long name.
      const full = valued
        .split(" ")
        .slice(1)
        .find((known) => known === name || (stops && known.startsWith(name)));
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

/** `names` has spaces between. */
export function hasOption({ options }: Arguments, names = ""): boolean {
  for (const name of options.keys()) if (name && ` ${names} `.includes(` ${name} `)) return true;
  return false;
}

/** A command word without its folder or `.exe`. */
export function programOf(word: string): string {
  for (let at = 0; at < word.length; at++) {
    const code = word.charCodeAt(at);
    if (code === 0x2e || code === 0x2f || code === 0x5c)
      return word.replace(/^[^]*[/\\]|\.exe$/gi, "");
  }
  return word;
}

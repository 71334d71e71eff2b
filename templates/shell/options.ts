export interface Arguments {
  /** Each option's name without dashes, and its value if it takes one. */
  readonly options: Map<string, string | undefined>;
  readonly operands: string[];
}

/**
 * Sorts a command's words as getopt would. `valued` has the options that take a value: first the
 * letters, then the long names, with spaces between. With `stops`, the first operand ends them.
 */
export function readArguments(words: string[], valued: string, stops?: boolean): Arguments {
  const options = new Map<string, string | undefined>();
  const operands: string[] = [];
  let hasEnded: unknown;
  for (let at = 1; at < words.length; at++) {
    const word = words[at] as string;
    if (hasEnded || !/^[-+]./.test(word)) {
      operands.push(word);
      hasEnded ||= stops;
    } else if (word === "--") hasEnded = true;
    else if (word.startsWith("--")) {
      const [name = "", ...value] = word.slice(2).split("=");
      // getopt takes any unambiguous start of a long name.
      const full = valued
        .split(" ")
        .find((known, place) => place && (stops ? known.startsWith(name) : known === name));
      options.set(full ?? name, full && !value.length ? words[++at] : value.join("="));
    } else {
      for (let place = 1; place < word.length; place++) {
        const letter = word[place] as string;
        const known = valued.indexOf(letter);
        const takesValue = known >= 0 && valued.lastIndexOf(" ", known) < 0;
        options.set(letter, takesValue ? word.slice(place + 1) || words[++at] : "");
        if (takesValue) break;
      }
    }
  }
  return { options, operands };
}

export function hasOption({ options }: Arguments, names?: readonly string[]): boolean {
  return !!names?.some((name) => options.has(name));
}

export function valuesOf({ options }: Arguments, names?: readonly string[]): string[] {
  return names?.flatMap((name) => options.get(name) ?? []) ?? [];
}

/** A command word without its folder or `.exe`. */
export function programOf(word: string): string {
  return /[./\\]/.test(word) ? word.replace(/^[^]*[/\\]|\.exe$/gi, "") : word;
}

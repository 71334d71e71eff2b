const LONGEST_WORD = 20;

/** The first words of a text, in lower-case ASCII, to make an identifier from. */
export function wordsOf(text: string): string[] {
  const plain = text
    .slice(0, 200)
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "");
  const words = plain.replace(/([a-z])([A-Z])/g, "$1 $2").match(/[A-Za-z\d]+/g) ?? [];
  return words.map((word) => word.slice(0, LONGEST_WORD).toLowerCase());
}

export function camelCase(words: string[]): string {
  const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
  return words.map((word, index) => (index === 0 ? word : capitalised(word))).join("");
}

/** Hands out names that are unique within one module. The second to want a name gets it with a 2. */
export class Namer {
  readonly #taken: Set<string>;
  readonly #counts = new Map<string, number>();

  constructor(reserved: Iterable<string> = []) {
    this.#taken = new Set(reserved);
  }

  isFree(name: string): boolean {
    return !this.#taken.has(name);
  }

  claim(wanted: string): string {
    let name = wanted;
    let count = this.#counts.get(wanted) ?? 1;
    while (!this.isFree(name)) name = `${wanted}${++count}`;
    this.#counts.set(wanted, count);
    this.#taken.add(name);
    return name;
  }
}

import { createHash } from "node:crypto";

const MOST_WORDS = 6;
const LONGEST_WORD = 20;

/** The first few words of a text, in lower-case ASCII, to make an identifier from. */
export function wordsOf(text: string): string[] {
  const plain = text
    .slice(0, 200)
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "");
  const words = plain.replace(/([a-z])([A-Z])/g, "$1 $2").match(/[A-Za-z\d]+/g) ?? [];
  return words.slice(0, MOST_WORDS).map((word) => word.slice(0, LONGEST_WORD).toLowerCase());
}

export function camelCase(words: string[]): string {
  const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
  return words.map((word, index) => (index === 0 ? word : capitalised(word))).join("");
}

/**
 * Tells apart things that want the same name. It comes from the content and not from a counter,
 * so that a new namesake renames no others.
 */
export function suffixFor(content: string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 4);
}

/** Hands out names that are unique within one module or table. */
export class Namer {
  readonly #taken: Set<string>;
  readonly #repeats = new Map<string, number>();

  constructor(reserved: Iterable<string> = []) {
    this.#taken = new Set(reserved);
  }

  claim(wanted: string, content: string): string {
    let name = wanted;
    if (this.#taken.has(name)) name = `${wanted}_${suffixFor(content)}`;
    if (this.#taken.has(name)) {
      // Only exact copies, and the rare clash of suffixes, get this far.
      const repeat = (this.#repeats.get(name) ?? 1) + 1;
      this.#repeats.set(name, repeat);
      name = `${name}_${repeat}`;
    }
    this.#taken.add(name);
    return name;
  }
}

import { Namer, wordsOf } from "../ir/names.js";
import { identifier, js, stringLines, type Code } from "./code.js";

const LONGEST_LIST_IN_PLACE = 24;

/** The module's constants. Each is named for its content, and declared once however often used. */
export class Tables {
  readonly declarations: Code[] = [];
  readonly #names = new Map<string, Code>();
  readonly #namer = new Namer();

  /** Returns the name of a constant that holds `value`. `sample` is some text from inside it. */
  add(kind: string, sample: string, value: Code, type?: Code): Code {
    const known = this.#names.get(value.text);
    if (known) return known;
    const wanted = [kind, ...wordsOf(sample).slice(0, 5)].join("_").toUpperCase();
    const name = identifier(this.#namer.claim(wanted, value.text));
    this.#names.set(value.text, name);
    this.declarations.push(
      type ? js`const ${name}: ${type} = ${value};` : js`const ${name} = ${value};`,
    );
    return name;
  }

  /** A long list gets a constant of its own, which a table and an index can share. */
  list(texts: readonly string[]): Code {
    if (texts.length <= LONGEST_LIST_IN_PLACE) return js`${texts}`;
    return this.add("list", texts[0] ?? "", stringLines(texts));
  }
}

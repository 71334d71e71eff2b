import { camelCase, wordsOf, type Namer } from "../ir/names.js";
import { RESERVED_WORDS } from "./escape.js";
import { identifier, joined, js, lines, ts, type Code } from "./code.js";
import { HELPERS } from "./templates.js";

const RESERVED = [...RESERVED_WORDS, ..."inputs fields base isNameOnBase decide".split(" ")];

/** Reads each field of a rulebook's inputs once, into a constant named after it. */
export class FieldReads {
  readonly #values = new Map<string, Code>();
  readonly #objects = new Map<string, Code>();
  readonly #keys = new Set<string>();
  readonly #statements: Code[] = [];

  constructor(readonly namer: Namer) {}

  read(path: string): Code {
    const known = this.#values.get(path);
    if (known) return known;
    const dot = path.lastIndexOf(".");
    const key = path.slice(dot + 1);
    const value = js`${dot < 0 ? js`fields` : this.#objectAt(path.slice(0, dot))}[${key}]`;
    const name = this.#claim(path, []);
    // TypeScript gives `constructor` and its kin the types that they have on every object.
    const type = key in Object.prototype ? ts`: unknown` : js``;
    this.#statements.push(js`const ${name}${type} = ${value};`);
    this.#keys.add(key);
    this.#values.set(path, name);
    return name;
  }

  /** The declarations of all that was read, or undefined if nothing was. */
  declarations(): Code | undefined {
    if (this.#keys.size === 0) return undefined;
    const onBase = [...this.#keys].map((key) => js`${key} in base`);
    const objects = [js`fields`, ...this.#objects.values()];
    const checks = objects.map((object) => js`mayInherit(${object}, isNameOnBase)`);
    const depth = Math.max(...[...this.#values.keys()].map((path) => path.split(".").length));
    return js`const fields = fieldsOf(inputs);
${lines(this.#statements)}

// Only an object's own properties are fields.
const base = Object.prototype;
const isNameOnBase = ${joined(onBase, " || ")};
if (${joined(checks, " || ")}) return decide(ownFields(inputs, ${depth}));`;
  }

  #objectAt(path: string): Code {
    const known = this.#objects.get(path);
    if (known) return known;
    const value = this.read(path);
    const name = this.#claim(path, ["fields"]);
    this.#statements.push(js`const ${name} = fieldsOf(${value});`);
    this.#objects.set(path, name);
    return name;
  }

  #claim(path: string, ending: string[]): Code {
    const words = [...wordsOf(path), ...ending];
    const name = camelCase(words);
    const isUsable = /^[a-z]/.test(name) && !RESERVED.includes(name) && !HELPERS.has(name);
    return identifier(this.namer.claim(camelCase(isUsable ? words : ["field", ...words])));
  }
}

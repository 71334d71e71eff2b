// The quick test of the inputs: a function for each type of object in them.
import { camelCase, wordsOf, type Namer } from "../../ir/names.js";
import {
  isOptional,
  membersOf,
  withoutUndefined,
  type ObjectType,
  type ValueType,
} from "../../policy/value-type.js";
import { identifier, joined, js, ts, type Code } from "../code.js";

const SMALLEST_SET = 6;

export class Validators {
  /** `isValid` comes first. */
  readonly functions: Code[] = [];
  readonly constants: Code[] = [];

  constructor(
    inputs: ObjectType,
    readonly namer: Namer,
  ) {
    const head = js`/** Whether the inputs meet \`input_schema\` with plain objects, which inherit no field. */
function isValid(value${ts`: unknown`})${ts`: value is ExactInputs`}`;
    this.#declare(head, inputs, []);
  }

  #declare(head: Code, { fields }: ObjectType, words: string[]): void {
    const at = this.functions.push(head) - 1;
    const keys = Object.keys(fields);
    const tests = Object.entries(fields).map(([key, type]) =>
      this.#test(js`value[${key}]`, type, [...words, ...wordsOf(key)]),
    );
    const isNameOnBase = joined(
      keys.map((key) => js`${key} in Object.prototype`),
      " || ",
    );
    const all = [
      js`isObject(value)`,
      ...tests,
      ...(keys.length > 0 ? [js`!mayInherit(value, ${isNameOnBase})`] : []),
    ];
    this.functions[at] = js`${head} {\nreturn ${joined(all, " && ")};\n}`;
  }

  /** `words` name the place, for any function or constant that the test needs. */
  #test(value: Code, type: ValueType, words: string[]): Code {
    if (isOptional(type))
      return js`(${value} === undefined || ${this.#test(value, withoutUndefined(type), words)})`;
    switch (type.kind) {
      case "unknown":
        return js`${value} !== undefined`;
      case "null":
        return js`${value} === null`;
      case "integer":
        return js`Number.isInteger(${value})`;
      case "number":
        return js`Number.isFinite(${value})`;
      case "list":
        return type.of.kind === "unknown"
          ? js`Array.isArray(${value})`
          : js`Array.isArray(${value}) && ${value}.every(${this.#testOfEntry(type.of, [...words, "entry"])})`;
      case "object":
        return js`${this.#functionFor(type, words)}(${value})`;
      case "literal":
      case "union":
        return this.#oneOf(value, type, words);
      default:
        return js`typeof ${value} === ${type.kind}`;
    }
  }

  #testOfEntry(type: ValueType, words: string[]): Code {
    return type.kind === "object"
      ? this.#functionFor(type, words)
      : js`(entry${ts`: unknown`}) => ${this.#test(js`entry`, type, words)}`;
  }

  #functionFor(type: ObjectType, words: string[]): Code {
    if (Object.keys(type.fields).length === 0) return js`isObject`;
    const name = identifier(this.namer.claim(camelCase(["is", "valid", ...words])));
    this.#declare(js`function ${name}(value${ts`: unknown`})${ts`: boolean`}`, type, words);
    return name;
  }

  #oneOf(value: Code, type: ValueType, words: string[]): Code {
    const choices = membersOf(type).flatMap((one) => (one.kind === "literal" ? one.value : []));
    if (choices.length < SMALLEST_SET)
      return js`(${joined(
        choices.map((choice) => js`${value} === ${choice}`),
        " || ",
      )})`;
    const name = identifier(this.namer.claim(camelCase(["choices", "of", ...words])));
    this.constants.push(js`const ${name} = /* @__PURE__ */ new Set${ts`<unknown>`}(${choices});`);
    return js`${name}.has(${value})`;
  }
}

/** How many objects and lists lie around the innermost declared value. */
export function depthOf(type: ValueType): number {
  const inner =
    type.kind === "object"
      ? Object.values(type.fields)
      : type.kind === "list"
        ? [type.of]
        : undefined;
  if (inner) return 1 + Math.max(0, ...inner.map(depthOf));
  return type.kind === "union" ? Math.max(0, ...type.of.map(depthOf)) : 0;
}

import { Namer } from "../../ir/names.js";
import { scopeTypeOf, type Extension } from "../../policy/extended.js";
import {
  isOnly,
  isOptional,
  typeAt,
  UNKNOWN,
  type ObjectType,
  type ValueType,
} from "../../policy/value-type.js";
import { identifier, js, type Code } from "../code.js";
import { isIdentifier, RESERVED_WORDS } from "../escape.js";
import { HELPERS } from "../templates.js";

/** What the code around a rulebook's own names uses. */
const TAKEN =
  `inputs facts notFinite row Math Object Number sum daysBetween compared apart isNotFinite
  needsInput firstRow asNumber contains`.split(/\s+/);

const AT_TOP =
  "id version hash decide record decideValid isValid RULEBOOK INPUT_SCHEMA Inputs ExactInputs Facts Answer AnswerWith Decision".split(
    " ",
  );

/** The names in a module. A field, fact or parameter keeps its own, unless that is taken. */
export class Variables {
  /** For all that is not the rulebook's own. */
  readonly namer: Namer;
  /** The fields that the code reads. */
  readonly used = new Set<string>();
  readonly #type: ObjectType;
  readonly #names = new Map<string, Code>();

  constructor(extension: Pick<Extension, "inputs" | "facts">, parameters: string[]) {
    this.#type = scopeTypeOf(extension);
    const written = [...new Set([...Object.keys(this.#type.fields), ...parameters])];
    const kept = written.filter(
      (name) => isIdentifier(name) && ![...RESERVED_WORDS, ...TAKEN].includes(name),
    );
    this.namer = new Namer([...HELPERS.keys(), ...RESERVED_WORDS, ...TAKEN, ...AT_TOP, ...kept]);
    for (const name of written) {
      const other = () =>
        this.namer.claim(`${name.replace(/\W/g, "_").replace(/^(?=\d|$)/, "_")}Value`);
      this.#names.set(name, identifier(kept.includes(name) ? name : other()));
    }
  }

  /** A parameter's name, or a fact's where it is declared. */
  nameOf(name: string): Code {
    return this.#names.get(name) as Code;
  }

  /** The value of a field or fact at a dotted path. */
  read(path: string): Code {
    const [first = "", ...keys] = path.split(".");
    this.used.add(first);
    return keys.reduce((outer, key, at) => {
      const mayBeMissing = isOptional(this.typeAt([first, ...keys.slice(0, at)].join(".")));
      if (!isIdentifier(key)) return mayBeMissing ? js`${outer}?.[${key}]` : js`${outer}[${key}]`;
      return mayBeMissing ? js`${outer}?.${identifier(key)}` : js`${outer}.${identifier(key)}`;
    }, this.nameOf(first));
  }

  typeAt(path: string): ValueType {
    return typeAt(this.#type, path) ?? UNKNOWN;
  }

  isNumber(path: string): boolean {
    return isOnly(this.typeAt(path), "number");
  }
}

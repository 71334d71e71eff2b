// What the names of an extended rulebook stand for, and the values that the solver takes as free.
import { createHash } from "node:crypto";
import { inspect } from "node:util";
import { isObject } from "../../../templates/values.js";
import { evaluate } from "../../interpreter/extended/expression.js";
import type { Facts } from "../../interpreter/extended/facts.js";
import { factsFor } from "../../interpreter/rulebook.js";
import type { Condition } from "../../ir/condition.js";
import type { FreeValue } from "../../ir/fact.js";
import { some } from "../../ir/logic.js";
import {
  expressionKey,
  expressionText,
  namesIn,
  readsIn,
  type Expression,
} from "../../policy/expression.js";
import type { Extension, NamedFact } from "../../policy/extended.js";
import { once } from "../../policy/once.js";
import type { Rulebook } from "../../policy/rulebook.js";
import { isOnly, pathsIn, typeAt, type ValueType } from "../../policy/value-type.js";

export class Definitions {
  readonly extension: Extension;
  /** None for inputs that fail the schema. */
  readonly factsFor: (inputs: object) => Facts | undefined;
  /** By name. In two rulebooks, equal keys stand for equal values. */
  readonly keys = new Map<string, string>();
  readonly #facts: Map<string, NamedFact>;
  readonly #proved: Set<string>;
  readonly #memberKeys = new Map<string, string>();
  readonly #constants: Record<string, unknown> = {};

  /** `provedKeys` has those of another rulebook's facts that are proved to equal this one's. */
  constructor(
    readonly rulebook: Rulebook,
    provedKeys = new Map<string, string>(),
  ) {
    const { inputs, facts } = (this.extension = rulebook.extension as Extension);
    this.factsFor = once((given) => factsFor(rulebook, given));
    this.#facts = new Map(facts.map((fact) => [fact.name, fact]));
    this.#proved = new Set(provedKeys.keys());
    // What stands in a declared object's place counts as missing, so those places are part of a field's value.
    const objects = pathsIn(inputs).filter((path) =>
      isOnly(typeAt(inputs, path) as ValueType, "object", "undefined"),
    );
    for (const name of Object.keys(inputs.fields))
      this.keys.set(name, objects.filter((path) => `${path}.`.startsWith(`${name}.`)).join());
    for (const fact of facts) {
      const key = provedKeys.get(fact.name) ?? this.#keyOfFact(fact);
      this.keys.set(fact.name, key);
      const known =
        "constant" in fact
          ? { value: fact.constant }
          : "expression" in fact && this.constantOf(fact.expression);
      if (known) this.#constants[fact.name] = known.value;
    }
  }

  factNamed(name: string): NamedFact | undefined {
    return this.#facts.get(name);
  }

  /** The value of an expression that reads no input. */
  constantOf(node: Expression): { value: unknown } | undefined {
    return namesIn(node).every((name) => Object.hasOwn(this.#constants, name))
      ? { value: evaluate(node, this.#constants) }
      : undefined;
  }

  freeValue(node: Expression, words = `(${expressionText(node)})`): FreeValue {
    // A guard around an expression can narrow its type, which then holds only there.
    return this.#free(JSON.stringify(node.type), node, words, node.type, (scope) =>
      evaluate(node, scope),
    );
  }

  /** That something is so of an expression, which `words` say and only the interpreter can tell. */
  freeTest(words: string, node: Expression, isSo: (scope: object) => boolean): Condition {
    const named = `(${expressionText(node)} ${words})`;
    return isTrue(this.#free(words, node, named, { kind: "boolean" }, isSo));
  }

  #free(
    question: string,
    node: Expression,
    words: string,
    type: ValueType,
    valueIn: (scope: object) => unknown,
  ): FreeValue {
    const key = this.#keyOf(`${question} ${expressionKey(node)}`, readsIn(node));
    const valueFor = once((inputs: object) => {
      const facts = this.factsFor(inputs);
      return facts && valueIn(facts.scope);
    });
    return { name: "free", key, words, type, valueFor };
  }

  #keyOfFact(fact: NamedFact): string {
    const reads = "expression" in fact ? readsIn(fact.expression) : namesInFact(fact);
    return this.#keyOf(textOfFact(fact), reads);
  }

  #keyOf(text: string, reads: string[]): string {
    const parts = [text, ...reads.map((path) => this.#keyOfRead(path))];
    return createHash("sha256").update(JSON.stringify(parts)).digest("base64");
  }

  /** An edit to one result of a table, or one member of a constant, leaves the others as they were. */
  #keyOfRead(path: string): string | undefined {
    const [name = "", member] = path.split(".");
    const fact = this.#facts.get(name);
    if (!fact || member === undefined || this.#proved.has(name)) return this.keys.get(name);
    const key = this.#memberKeys.get(path) ?? this.#keyOfFact(withOnly(member, fact));
    this.#memberKeys.set(path, key);
    return key;
  }
}

function withOnly(member: string, fact: NamedFact): NamedFact {
  if ("constant" in fact && isObject(fact.constant)) {
    const entries = Object.entries(fact.constant).filter(([key]) => key === member);
    return { ...fact, constant: Object.fromEntries(entries) };
  }
  if (!("table" in fact)) return fact;
  const { results, rows } = fact.table;
  const isKept = (_: unknown, at: number) => results[at]?.name === member;
  const table = {
    ...fact.table,
    results: results.filter(isKept),
    rows: rows.map((row) => ({ ...row, results: row.results.filter(isKept) })),
  };
  return { ...fact, table };
}

export const isTrue = (fact: FreeValue): Condition =>
  some(fact, { kind: "sameAsOneOf", values: [true] });

/** Equal for facts that are written the same, apart from layout and parameters' names. */
export const textOfFact = once((fact: NamedFact): string => {
  // JSON would drop the sign of -0.
  const inFull = { depth: null, maxArrayLength: null, maxStringLength: null };
  if ("constant" in fact) return `constant ${inspect(fact.constant, inFull)}`;
  if ("expression" in fact) return expressionKey(fact.expression);
  const { columns, results, rows } = fact.table;
  const headings = [columns, results].map((list) => list.map(({ name }) => name));
  return `table ${JSON.stringify([headings, rows.map((row) => [row.cells, row.results])])}`;
});

export function namesInFact(fact: NamedFact): string[] {
  if ("constant" in fact) return [];
  return "expression" in fact
    ? namesIn(fact.expression)
    : fact.table.columns.map(({ name }) => name.split(".")[0] as string);
}

// An extended rulebook, and each of its tables, as a decision list.
import { holds } from "../../interpreter/conditions.js";
import type { Facts } from "../../interpreter/extended/facts.js";
import { inTriedOrder } from "../../interpreter/rulebook.js";
import type { Condition } from "../../ir/condition.js";
import { all, alternativesOf, ALWAYS, isNever, not } from "../../ir/logic.js";
import { once } from "../../policy/once.js";
import { valueKey } from "../../policy/value-key.js";
import type { RulebookCondition, RulebookRule } from "../../policy/rulebook.js";
import { conditionsOf, resultsOf, type Row, type Table } from "../../policy/table.js";
import type { Clause } from "../clauses.js";
import type { Claim } from "../solver.js";
import { Conditions } from "./conditions.js";
import type { Definitions } from "./definitions.js";
import { inputSpaceOf, type InputSpace } from "./input-space.js";
import { NotFinite } from "./not-finite.js";
import { extendedSchemaFault } from "./schema-fault.js";

const REFUSAL = { ruleIndex: null, outcome: "needs_input", answer: "needs_input" };

export class ExtendedClauses {
  readonly #notFinite: NotFinite;
  readonly #schemaFault: Condition;
  readonly #space: InputSpace;
  #refusalOfFacts: Clause | undefined;

  constructor(
    readonly definitions: Definitions,
    { overflows = true } = {},
  ) {
    this.#notFinite = new NotFinite(definitions, overflows);
    this.#schemaFault = extendedSchemaFault(definitions.rulebook.input_schema ?? {});
    this.#space = inputSpaceOf(definitions.rulebook, alternativesOf(this.#schemaFault).map(not));
  }

  /** Before each rule stands the refusal of what it cannot compare, if there is such a thing. */
  ofRules(): Clause[] {
    const { rulebook, extension, factsFor } = this.definitions;
    const places = new Map(rulebook.rules.map((rule, at) => [rule, at]));
    const cellsOf = extension.table && this.#cellReader(extension.table);
    const rules = inTriedOrder(rulebook).flatMap((rule): Clause[] => {
      const ruleIndex = places.get(rule) as number;
      const clause = { ...this.claimOf(rule.condition), ...decidedAs(rule.outcome), ruleIndex };
      if (cellsOf) return [{ ...clause, cells: cellsOf(ruleIndex) }];
      const refusal = this.#refusalIn(rule.condition);
      return isNever(refusal.condition)
        ? [clause]
        : [{ ...refusal, ...REFUSAL, comparedIn: ruleIndex }, clause];
    });
    return [
      {
        condition: this.#schemaFault,
        test: (inputs) => !factsFor(inputs),
        space: { ...this.#space, premises: [] },
        ...REFUSAL,
      },
      this.refusalOfFacts(),
      ...rules,
      { ...this.claim(ALWAYS), ...decidedAs(rulebook.default_outcome), ruleIndex: null },
    ];
  }

  /** `ruleIndex` is a row's position. The last clause is for inputs that no row takes. */
  readonly ofRows = once((table: Table): Clause[] => {
    const cellsOf = this.#cellReader(table);
    const rows = conditionsOf(table).map((condition, at) => ({
      ...this.claimOf(condition),
      ruleIndex: at,
      outcome: valueKey(resultsOf(table, table.rows[at] as Row)),
      cells: cellsOf(at),
    }));
    return [...rows, { ...this.claim(ALWAYS), ruleIndex: null, outcome: valueKey(undefined) }];
  });

  refusalOfFacts(): Clause {
    return (this.#refusalOfFacts ??= {
      ...this.claim(this.#notFinite.inFacts(), ({ notFinite }) => notFinite.length > 0),
      ...REFUSAL,
    });
  }

  claimOf(condition: RulebookCondition): Claim {
    return this.claim(new Conditions(this.definitions).holds(condition), ({ scope }) =>
      holds(condition, scope),
    );
  }

  /** That a condition holds, where it and all facts can be worked out. */
  soundClaimOf(condition: RulebookCondition): Claim {
    const claim = this.claimOf(condition);
    const refusals = [this.refusalOfFacts(), this.#refusalIn(condition)];
    return {
      ...claim,
      condition: all([claim.condition, ...refusals.map((one) => not(one.condition))]),
      test: (inputs) => claim.test(inputs) && !refusals.some(({ test }) => test(inputs)),
    };
  }

  /** It holds only for inputs that pass the schema. */
  claim(condition: Condition, isSo: (facts: Facts) => boolean = () => true): Claim {
    const test = (inputs: object) => {
      const facts = this.definitions.factsFor(inputs);
      return facts !== undefined && isSo(facts);
    };
    return { condition, test, space: this.#space };
  }

  #refusalIn(condition: RulebookCondition): Claim {
    return this.claim(this.#notFinite.inCondition(condition), ({ scope }) => {
      let compares = false;
      holds(condition, scope, () => (compares = true));
      return compares;
    });
  }

  #cellReader({ columns, rows }: Table): (at: number) => NonNullable<Clause["cells"]> {
    const keys = columns.map(
      ({ name }) => `${name} ${this.definitions.keys.get(name.split(".")[0] ?? "")}`,
    );
    return (at) => ({ columns: keys, cells: (rows[at] as Row).cells });
  }
}

export function decidedAs(outcome: RulebookRule["outcome"]): Pick<Clause, "outcome" | "answer"> {
  const { decision, verdict, action, reason_code, data = {} } = outcome;
  return { outcome: valueKey([decision, verdict, action, reason_code, data]), answer: decision };
}

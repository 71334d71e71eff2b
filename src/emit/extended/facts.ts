import type { FactProgram } from "../../ir/program.js";
import { isOnly, sortsOf } from "../../policy/value-type.js";
import { joined, js, lines, ts, type Code } from "../code.js";
import { emitConstant, emitObject } from "./constant.js";
import { emitExpression, mayHoldNotFinite } from "./expression.js";
import type { Tables } from "./tables.js";
import { typeCode } from "./types.js";
import type { Variables } from "./variables.js";

export const REFUSE_NOT_FINITE = js`if (notFinite.length > 0) return needsInput([], notFinite);`;

/** A line for each fact, the checks on their numbers, and `facts`. `unsure` is for the rules' expressions. */
export function emitFacts(
  facts: FactProgram[],
  variables: Variables,
  tables: Tables,
): { code: Code; unsure: Set<string> } {
  const unsure = new Set<string>();
  const valueOf = (fact: FactProgram): Code => {
    if ("table" in fact) return tables.lookUp(fact);
    // Without the cast, a switch in the rulebook would have the type `true` or `false`.
    if ("constant" in fact)
      return js`${emitConstant(fact.constant)}${fact.type.kind === "boolean" ? ts` as boolean` : js``}`;
    const code = emitExpression(fact.expression, { variables, owner: fact.name, unsure });
    if (sortsOf(fact.type).includes("list") && mayHoldNotFinite(fact.expression, unsure))
      unsure.add(fact.name);
    return code;
  };
  const declarations = facts.map(
    (fact) =>
      js`const ${variables.nameOf(fact.name)}${ts`: ${typeCode(fact.type)}`} = ${valueOf(fact)};`,
  );
  const numbers = facts.filter(
    (fact) =>
      "expression" in fact &&
      !isOnly(fact.type, "string", "boolean", "null", "undefined", "list", "object"),
  );
  const testOf = ({ name }: FactProgram) => js`isNotFinite(${variables.nameOf(name)})`;
  const refusal = js`if (${joined(numbers.map(testOf), " || ")}) {
return needsInput([], ${numbers.map((fact) => js`${testOf(fact)} && ${fact.name}`)});
}`;
  const code = lines([
    ...declarations,
    ...(numbers.length > 0 ? [refusal] : []),
    ...(lines(declarations).words.has("notFinite") ? [REFUSE_NOT_FINITE] : []),
    js`const facts${ts`: Facts`} = ${emitObject(facts.map(({ name }) => [name, variables.nameOf(name)]))};`,
  ]);
  return { code, unsure };
}

// An expression as code. It is bracketed in full, and the formatter takes out what is not needed.
import {
  ARITHMETIC,
  COMPARISONS,
  isAmong,
  partsOf,
  type Expression,
} from "../../policy/expression.js";
import { isOnly, sortsOf } from "../../policy/value-type.js";
import { identifier, joined, js, operator, type Code } from "../code.js";
import type { Variables } from "./variables.js";

export interface ExpressionScope {
  variables: Variables;
  /** The fact or rule that is blamed for comparing a number that is not finite. */
  owner: string;
  /** The facts and parameters in which such a number may be. A fact that is one has been refused by then. */
  unsure: ReadonlySet<string>;
  parameters?: readonly string[];
}

const HELPER_CALLS = { sum: js`sum`, daysBetween: js`daysBetween` };

export function emitExpression(node: Expression, scope: ExpressionScope): Code {
  const { variables, owner, unsure, parameters = [] } = scope;
  const emit = (part: Expression) => emitExpression(part, scope);
  const compared = (part: Expression) =>
    sortsOf(part.type).some((sort) => sort === "number" || sort === "unknown") &&
    mayHoldNotFinite(part, unsure)
      ? js`compared(${emit(part)}, ${owner}, notFinite)`
      : emit(part);
  const access = ({
    object,
    isOptional,
    name,
  }: Expression & { kind: "member" | "method" | "each" }) =>
    js`${emit(object)}${isOptional ? js`?.` : js`.`}${identifier(name)}`;
  switch (node.kind) {
    case "literal":
      return node.value === undefined ? js`undefined` : js`(${node.value})`;
    case "name":
      return parameters.includes(node.name)
        ? variables.nameOf(node.name)
        : variables.read(node.name);
    case "list":
      return js`${node.items.map(emit)}`;
    case "member":
      return access(node);
    case "method":
      return js`${access(node)}(${joined(node.arguments.map(node.name === "includes" ? compared : emit), ", ")})`;
    case "each": {
      const names = joined(
        node.parameters.map((name) => variables.nameOf(name)),
        ", ",
      );
      const inner = {
        ...scope,
        unsure: unsureInBody(node, unsure),
        parameters: [...parameters, ...node.parameters],
      };
      return js`${access(node)}((${names}) => ${emitExpression(node.body, inner)})`;
    }
    case "call": {
      const name =
        node.name === "sum" || node.name === "daysBetween"
          ? HELPER_CALLS[node.name]
          : js`Math.${identifier(node.name.slice("Math.".length))}`;
      return js`${name}(${joined(node.arguments.map(emit), ", ")})`;
    }
    case "unary":
      return js`(${operator(node.operator)}${emit(node.operand)})`;
    case "binary": {
      const operand = isAmong(COMPARISONS, node.operator) ? compared : emit;
      return js`(${operand(node.left)} ${operator(node.operator)} ${operand(node.right)})`;
    }
    case "conditional":
      return js`(${emit(node.condition)} ? ${emit(node.whenTrue)} : ${emit(node.whenFalse)})`;
  }
}

/** Whether the value may be, or be a list with, a number that is not finite. The schema refuses those in the inputs. */
export function mayHoldNotFinite(node: Expression, unsure: ReadonlySet<string>): boolean {
  if (isOnly(node.type, "string", "boolean", "null", "undefined")) return false;
  if (node.type.kind === "unknown") return true;
  switch (node.kind) {
    case "name":
      return unsure.has(node.name);
    case "member":
      return false;
    case "each":
      return node.name === "map"
        ? mayHoldNotFinite(node.body, unsureInBody(node, unsure))
        : mayHoldNotFinite(node.object, unsure);
    case "call":
      return (
        !node.name.startsWith("Math.") ||
        node.arguments.some((part) => mayHoldNotFinite(part, unsure))
      );
    case "binary":
      return (
        isAmong(ARITHMETIC, node.operator) ||
        partsOf(node).some((part) => mayHoldNotFinite(part, unsure))
      );
    default:
      return partsOf(node).some((part) => mayHoldNotFinite(part, unsure));
  }
}

function unsureInBody(
  { object, parameters }: Expression & { kind: "each" },
  unsure: ReadonlySet<string>,
): Set<string> {
  const outer = [...unsure].filter((name) => !parameters.includes(name));
  return new Set(mayHoldNotFinite(object, unsure) ? [...outer, ...parameters.slice(0, 1)] : outer);
}

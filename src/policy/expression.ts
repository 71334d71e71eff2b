import type { ValueType } from "./value-type.js";

/** A checked expression of an extended rulebook. Nothing else of TypeScript can be written. */
export type Expression = { type: ValueType } & (
  | { kind: "literal"; value: string | number | boolean | null | undefined }
  /** A field, a fact, or a parameter of an arrow function around it. */
  | { kind: "name"; name: string }
  | { kind: "list"; items: Expression[] }
  | ({ kind: "member"; name: string } & Access)
  | ({ kind: "method"; name: (typeof METHODS)[number]; arguments: Expression[] } & Access)
  /** A list's method with its arrow function, whose parameters are an entry and its position. */
  | ({
      kind: "each";
      name: (typeof EACH_METHODS)[number];
      parameters: string[];
      body: Expression;
    } & Access)
  | { kind: "call"; name: (typeof FUNCTIONS)[number]; arguments: Expression[] }
  | { kind: "unary"; operator: (typeof UNARY_OPERATORS)[number]; operand: Expression }
  | { kind: "binary"; operator: BinaryOperator; left: Expression; right: Expression }
  | { kind: "conditional"; condition: Expression; whenTrue: Expression; whenFalse: Expression }
);

interface Access {
  object: Expression;
  /** It is written with `?.`. */
  isOptional: boolean;
}

export const METHODS = [
  "includes",
  "startsWith",
  "endsWith",
  "toLowerCase",
  "toUpperCase",
  "trim",
  "slice",
] as const;
export const EACH_METHODS = ["some", "every", "filter", "map"] as const;
export const FUNCTIONS = [
  "sum",
  "daysBetween",
  "Math.min",
  "Math.max",
  "Math.abs",
  "Math.round",
  "Math.floor",
  "Math.ceil",
] as const;

export const UNARY_OPERATORS = ["!", "-", "+"] as const;
export const ARITHMETIC = ["+", "-", "*", "/", "%", "**"] as const;
export const COMPARISONS = ["<", "<=", ">", ">=", "===", "!=="] as const;
export const BINARY_OPERATORS = [...ARITHMETIC, ...COMPARISONS, "&&", "||", "??"] as const;
export type BinaryOperator = (typeof BINARY_OPERATORS)[number];

export function isAmong<Item extends string>(items: readonly Item[], text: unknown): text is Item {
  return items.includes(text as Item);
}

export function partsOf(node: Expression): Expression[] {
  switch (node.kind) {
    case "literal":
    case "name":
      return [];
    case "list":
      return node.items;
    case "member":
      return [node.object];
    case "method":
      return [node.object, ...node.arguments];
    case "each":
      return [node.object, node.body];
    case "call":
      return node.arguments;
    case "unary":
      return [node.operand];
    case "binary":
      return [node.left, node.right];
    case "conditional":
      return [node.condition, node.whenTrue, node.whenFalse];
  }
}

/** The node and all inside it. */
export function nodesOf(node: Expression): Expression[] {
  return [node, ...partsOf(node).flatMap(nodesOf)];
}

/** The fields and facts that an expression reads. */
export const namesIn = (node: Expression): string[] => readsIn(node).map(rootOf);

/** The same, each with the member that is taken of it, if one is: `rate.fixed`. */
export function readsIn(node: Expression): string[] {
  if (node.kind === "name") return [node.name];
  if (node.kind === "member" && node.object.kind === "name")
    return [`${node.object.name}.${node.name}`];
  if (node.kind !== "each") return partsOf(node).flatMap(readsIn);
  const inBody = readsIn(node.body).filter((path) => !node.parameters.includes(rootOf(path)));
  return [...readsIn(node.object), ...inBody];
}

const rootOf = (path: string) => path.split(".", 1)[0] as string;

/** The expression with single spaces, and with brackets around each operation inside another. */
export const expressionText = (node: Expression): string => spelled(node);

/** Equal for expressions that differ only in layout and in the names of arrow functions' parameters. */
export const expressionKey = (node: Expression): string => spelled(node, []);

/** With `bound`, the parameters around the node, each parameter is written as its position there. */
function spelled(node: Expression, bound?: string[]): string {
  const text = (inner: Expression) => spelled(inner, bound);
  const operand = (inner: Expression) =>
    inner.kind === "binary" ||
    inner.kind === "conditional" ||
    (inner.kind === "unary" && node.kind !== "binary")
      ? `(${text(inner)})`
      : text(inner);
  const list = (items: Expression[]) => items.map(text).join(", ");
  const access =
    "object" in node && `${operand(node.object)}${node.isOptional ? "?." : "."}${node.name}`;
  switch (node.kind) {
    case "literal":
      return typeof node.value === "string" ? JSON.stringify(node.value) : String(node.value);
    case "name":
      return bound?.includes(node.name) ? `#${bound.lastIndexOf(node.name)}` : node.name;
    case "list":
      return `[${list(node.items)}]`;
    case "member":
      return String(access);
    case "method":
      return `${String(access)}(${list(node.arguments)})`;
    case "each": {
      const parameters = bound ? node.parameters.length : node.parameters.join(", ");
      const body = spelled(node.body, bound && [...bound, ...node.parameters]);
      return `${String(access)}((${parameters}) => ${body})`;
    }
    case "call":
      return `${node.name}(${list(node.arguments)})`;
    case "unary":
      return node.operator + operand(node.operand);
    case "binary":
      return `${operand(node.left)} ${node.operator} ${operand(node.right)}`;
    case "conditional":
      return `${operand(node.condition)} ? ${operand(node.whenTrue)} : ${operand(node.whenFalse)}`;
  }
}

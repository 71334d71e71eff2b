// Walks an expression's tree. The loader has checked its types, which the casts here rely on.
import {
  COMPARISONS,
  isAmong,
  type BinaryOperator,
  type Expression,
} from "../../policy/expression.js";
import { own } from "../json.js";
import { daysBetween } from "./dates.js";

/** `onNotFinite` is told when a number that is not finite is compared. */
export function evaluate(
  node: Expression,
  scope: unknown,
  onNotFinite?: () => void,
  parameters: object = {},
): unknown {
  const valueOf = (part: Expression) => evaluate(part, scope, onNotFinite, parameters);
  const compared = (value: unknown) => {
    if (typeof value === "number" && !Number.isFinite(value)) onNotFinite?.();
    return value;
  };
  switch (node.kind) {
    case "literal":
      return node.value;
    case "name":
      return own(Object.hasOwn(parameters, node.name) ? parameters : scope, node.name);
    case "list":
      return node.items.map(valueOf);
    case "member": {
      const object = valueOf(node.object);
      return typeof object === "string" || Array.isArray(object)
        ? object.length
        : own(object, node.name);
    }
    case "method": {
      const object = valueOf(node.object);
      if (Array.isArray(object)) return object.includes(compared(node.arguments.map(valueOf)[0]));
      return typeof object === "string"
        ? TEXT_METHODS[node.name](object, node.arguments.map(valueOf))
        : undefined;
    }
    case "each": {
      const list = valueOf(node.object);
      const body = (...given: unknown[]) => {
        const bound = node.parameters.map((name, at) => [name, given[at]] as const);
        return evaluate(node.body, scope, onNotFinite, {
          ...parameters,
          ...Object.fromEntries(bound),
        });
      };
      return Array.isArray(list) ? LIST_METHODS[node.name](list, body) : undefined;
    }
    case "call":
      return FUNCTIONS[node.name](node.arguments.map(valueOf));
    case "unary": {
      const operand = valueOf(node.operand);
      return node.operator === "!"
        ? !operand
        : node.operator === "-"
          ? -(operand as number)
          : operand;
    }
    case "conditional":
      return valueOf(valueOf(node.condition) ? node.whenTrue : node.whenFalse);
    case "binary": {
      const { operator } = node;
      const left = valueOf(node.left);
      if (operator === "&&") return left && valueOf(node.right);
      if (operator === "||") return left || valueOf(node.right);
      if (operator === "??") return left ?? valueOf(node.right);
      const operands = [left, valueOf(node.right)];
      if (isAmong(COMPARISONS, operator)) operands.forEach(compared);
      return OPERATORS[operator](...(operands as [number, number]));
    }
  }
}

const OPERATORS: Record<
  Exclude<BinaryOperator, "&&" | "||" | "??">,
  (a: number, b: number) => unknown
> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "**": (a, b) => a ** b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
};

type NameOf<Kind> = (Expression & { kind: Kind; name: string })["name"];

const TEXT_METHODS: Record<NameOf<"method">, (text: string, given: unknown[]) => unknown> = {
  includes: (text, [part]) => text.includes(part as string),
  startsWith: (text, [part]) => text.startsWith(part as string),
  endsWith: (text, [part]) => text.endsWith(part as string),
  toLowerCase: (text) => text.toLowerCase(),
  toUpperCase: (text) => text.toUpperCase(),
  trim: (text) => text.trim(),
  slice: (text, ends) => text.slice(...(ends as number[])),
};

const LIST_METHODS: Record<
  NameOf<"each">,
  (list: unknown[], body: (entry: unknown, at: number) => unknown) => unknown
> = {
  some: (list, body) => list.some(body),
  every: (list, body) => list.every(body),
  filter: (list, body) => list.filter(body),
  map: (list, body) => list.map(body),
};

const FUNCTIONS: Record<NameOf<"call">, (given: unknown[]) => number> = {
  sum: ([list]) => ([list].flat() as number[]).reduce((total, number) => total + number, 0),
  daysBetween: (dates) => daysBetween(...(dates as [string, string])),
  "Math.min": (numbers) => Math.min(...(numbers as number[])),
  "Math.max": (numbers) => Math.max(...(numbers as number[])),
  "Math.abs": ([number]) => Math.abs(number as number),
  "Math.round": ([number]) => Math.round(number as number),
  "Math.floor": ([number]) => Math.floor(number as number),
  "Math.ceil": ([number]) => Math.ceil(number as number),
};

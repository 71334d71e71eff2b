import { membersOf, type ValueType } from "../../policy/value-type.js";

/** All that exists for an expression. It is checked without TypeScript's own library. */
export const LIBRARY = `
interface ReadonlyArray<T> {
  readonly length: number;
  includes(value: T): boolean;
  some(test: (entry: T, position: number) => unknown): boolean;
  every(test: (entry: T, position: number) => unknown): boolean;
  filter<Kept extends T>(test: (entry: T, position: number) => entry is Kept): readonly Kept[];
  filter(test: (entry: T, position: number) => unknown): readonly T[];
  map<Result>(change: (entry: T, position: number) => Result): readonly Result[];
}
interface Array<T> extends ReadonlyArray<T> {}

interface String {
  readonly length: number;
  includes(part: string): boolean;
  startsWith(part: string): boolean;
  endsWith(part: string): boolean;
  toLowerCase(): string;
  toUpperCase(): string;
  trim(): string;
  slice(start?: number, end?: number): string;
}

declare const Math: {
  min(first: number, ...others: number[]): number;
  max(first: number, ...others: number[]): number;
  abs(value: number): number;
  round(value: number): number;
  floor(value: number): number;
  ceil(value: number): number;
};
declare function sum(list: readonly number[]): number;
declare function daysBetween(from: string, to: string): number;

// The checker needs these to be there. They have no members.
interface Object {}
interface Function {}
interface CallableFunction {}
interface NewableFunction {}
interface IArguments {}
interface Number {}
interface Boolean {}
interface RegExp {}

// No rulebook can name this. Through it a fact has its type and tells the checker no more, as in a module.
declare function $fact<T extends string | number | boolean | {} | null | undefined>(value: T): T;
`;

export function typeText(type: ValueType): string {
  switch (type.kind) {
    case "literal":
      return JSON.stringify(type.value);
    case "list":
      return `readonly (${typeText(type.of)})[]`;
    case "union":
      return membersOf(type).map(typeText).join(" | ") || "never";
    case "object": {
      const members = Object.entries(type.fields).map(
        ([key, inner]) => `${JSON.stringify(key)}: ${typeText(inner)}`,
      );
      return members.length > 0 ? `{ ${members.join("; ")} }` : "object";
    }
    default:
      return type.kind === "integer" ? "number" : type.kind;
  }
}

import { createRequire } from "node:module";
import type { ts } from "ts-morph";

export type TypeScript = typeof ts;

/** It takes half a second to load, which only a rulebook with expressions should pay, and `interpret` cannot wait. */
export function loadTypeScript(): TypeScript {
  return (createRequire(import.meta.url)("ts-morph") as { ts: TypeScript }).ts;
}

/** What is wrong with an expression, at so many characters into its text. */
export class ExpressionFault extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly hint?: string,
    readonly code: "invalid-expression" | "undeclared-field" | "over-limit" = "invalid-expression",
  ) {
    super(message);
  }
}

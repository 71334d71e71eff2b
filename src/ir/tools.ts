import type { Condition } from "./condition.js";
import { alternativesOf } from "./logic.js";

const MOST_TOOLS = 24;

/** The names, if the test is only that the tool has one of a few. */
export function toolNamesIn(test: Condition): string[] | undefined {
  if (test.kind !== "some" || test.fact.name !== "tool") return undefined;
  if (test.where.kind === "stringSet" && test.where.texts.length <= MOST_TOOLS) {
    return test.where.texts;
  }
  const choices = alternativesOf(test.where);
  const names = choices.flatMap((choice) => (choice.kind === "equals" ? choice.text : []));
  return names.length === choices.length ? names : undefined;
}

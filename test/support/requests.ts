import { expect } from "vitest";
import { rulebookOf } from "./modules.js";

export function requestOf(operation_id, inputs, more = {}) {
  const rulebook = rulebookOf([{ field: "a", operator: "eq", value: 1 }]);
  return { operation_id, input: { mode: "rulebook", rulebook, context: { inputs }, ...more } };
}

/** Fifty requests for one operation, with two inputs in turn. */
export const racers = (id = "race") =>
  Array.from({ length: 50 }, (_, at) => requestOf(id, { a: at % 2 }));

export function expectOneWinner(answers) {
  const winner = answers.findIndex(({ status }) => status === 200);
  const conflict = { status: 409, body: { error: "OPERATION_CONFLICT" } };
  expect(answers).toEqual(
    racers().map((_, at) => (at % 2 === winner ? answers[winner] : conflict)),
  );
  expect(answers[winner].body.action).toBe(winner === 1 ? "r0" : "default");
}

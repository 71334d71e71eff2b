import { expect, test } from "vitest";
import { interpret } from "../../src/index.js";
import { handleRequest, memoryStore } from "../../src/requests/index.js";
import { sourceOf } from "../support/modules.js";
import { expectOneWinner, racers, requestOf } from "../support/requests.js";

const nested = (depth) => Array.from({ length: depth }).reduce((a) => ({ a }), 1);
const cyclic = () => ((self) => Object.assign(self, { a: self, b: self }))({});

test("an answer is the record, and a retry in any key order gets it again", async () => {
  const store = memoryStore();
  const request = requestOf("op", { a: 1, "e\u0301": 2, é: 3 });
  const answer = await handleRequest(request, store);
  const record = await interpret([sourceOf(request)]).record(request.input.context.inputs);
  expect(answer).toEqual({ status: 200, body: { operation_id: "op", ...record } });
  expect(await handleRequest(requestOf("op", { é: 3, "e\u0301": 2, a: 1 }), store)).toEqual(answer);
  const asked = { ...request, input: { ...request.input, question: "why?" } };
  expect((await handleRequest(asked, store)).status).toBe(409);
});

test.each([
  [
    requestOf("op", { action: 1 }, { binding_mode: "other" }),
    422,
    { error: "RULEBOOK_BINDING_MODE_UNSUPPORTED" },
  ],
  [
    requestOf("!", { a: [{ action: 1 }] }, { verdict: 1 }),
    422,
    { forbidden_fields: ["verdict", "context.inputs.a[0].action"] },
  ],
  [requestOf("a b", {}, { rulebook: {} }), 400, { errors: [{ field: "operation_id" }] }],
  [requestOf("op", {}, { rulebook: [] }), 400, { errors: [{ field: "input.rulebook" }] }],
  [null, 400, { error: "REQUEST_INVALID" }],
  [
    requestOf("op", nested(10_000)),
    400,
    { errors: [{ message: expect.stringContaining("levels deep") }] },
  ],
  [requestOf("op", cyclic()), 400, { error: "REQUEST_INVALID" }],
  [requestOf("op", { a: 1n }), 400, { errors: [{ message: "JSON cannot hold a bigint" }] }],
  [
    requestOf("op", { a: "x".repeat(5e6) }),
    400,
    { errors: [{ message: expect.stringContaining("4,000,000") }] },
  ],
])("refusal %# stores nothing", async (request, status, body) => {
  const store = { putIfAbsent: () => Promise.reject(new Error("stored")) };
  expect(await handleRequest(request, store)).toMatchObject({ status, body });
});

test("an invalid rulebook is blamed by field", async () => {
  const request = requestOf("op", {});
  request.input.rulebook.rules[0].priority = 0.5;
  expect(await handleRequest(request, memoryStore())).toMatchObject({
    status: 422,
    body: { error: "RULEBOOK_INVALID", errors: [{ field: "rulebook.rules[0].priority" }] },
  });
});

test("one input wins a race", async () => {
  const store = memoryStore();
  expectOneWinner(await Promise.all(racers().map((request) => handleRequest(request, store))));
});

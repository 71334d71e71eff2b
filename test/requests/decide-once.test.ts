import { expect, test } from "vitest";
import { decideOnce, handleRequest, memoryStore } from "../../src/requests/index.js";
import { extendedSources } from "../support/extended.js";
import { compiled, rulebookOf, sourceOf } from "../support/modules.js";
import { expectOneWinner, racers, requestOf } from "../support/requests.js";

const IS_ONE = [{ field: "a", operator: "eq", value: 1 }];
const moduleOf = (conditions, more) => compiled([sourceOf(rulebookOf(conditions, more))]);
const first = await moduleOf(IS_ONE);
const request = { operation_id: "op", inputs: { a: 1, action: "any key will do" } };

test("a retry gets the stored record, also from a new version that would decide otherwise", async () => {
  const store = memoryStore();
  const answer = await decideOnce(first, request, store);
  const body = { operation_id: "op", ...(await first.record(request.inputs)) };
  expect(answer).toEqual({ status: 200, body });

  const second = await moduleOf([{ ...IS_ONE[0], value: 2 }], { version: "next" });
  const inputs = { action: request.inputs.action, a: 1 };
  expect(await decideOnce(second, { inputs, operation_id: "op" }, store)).toEqual(answer);
  expect((await decideOnce(second, { inputs, operation_id: "new" }, store)).body).toMatchObject({
    policy_version: "next",
    matched_rule_id: null,
  });
});

test("other inputs, another rulebook and a Decide request all conflict", async () => {
  const store = memoryStore();
  const own = { operation_id: "op", inputs: { a: 1 } };
  await decideOnce(first, own, store);
  const answers = [
    await decideOnce(first, { ...own, inputs: { a: 1, unread: 1 } }, store),
    await decideOnce(await moduleOf(IS_ONE, { rulebook_id: "other" }), own, store),
    await handleRequest(requestOf("op", own.inputs), store),
  ];
  expect(answers).toEqual(Array(3).fill({ status: 409, body: { error: "OPERATION_CONFLICT" } }));
});

test("one input wins a race", async () => {
  const store = memoryStore();
  const answers = racers().map(({ operation_id, input }) =>
    decideOnce(first, { operation_id, inputs: input.context.inputs }, store),
  );
  expectOneWinner(await Promise.all(answers));
});

test("facts that JSON changes are stored whole, and the first answer is the same as a retry's", async () => {
  const module = await compiled(
    extendedSources({
      fields: { n: "number" },
      facts: {
        zero: "-n",
        rate: { table: "t.csv" },
        list: "[rate?.fee, 1 / n]",
        part: "1 % (n + 2)",
      },
      tables: { "t.csv": "n,then fee\n1,5\n" },
    }),
  );
  const store = memoryStore();
  const ask = (operation_id, n) => decideOnce(module, { operation_id, inputs: { n } }, store);
  const answer = await ask("ok", 0);
  expect(answer.body.facts).toStrictEqual({ zero: 0, list: [null, null], part: 1 });
  expect(await ask("ok", 0)).toStrictEqual(answer);
  expect(await ask("refused", -2)).toMatchObject({
    status: 200,
    body: { status: "needs_input", invalid_fields: ["part"] },
  });
});

const cyclic = {};
cyclic.self = cyclic;

test.each([
  [null, [""]],
  [[], [""]],
  [{}, ["operation_id", "inputs"]],
  [{ operation_id: "a b", inputs: {} }, ["operation_id"]],
  [{ operation_id: "a".repeat(161), inputs: {} }, ["operation_id"]],
  [{ operation_id: 7, inputs: [] }, ["operation_id", "inputs"]],
  [{ operation_id: "op", input: {} }, ["input", "inputs"]],
  [{ operation_id: "op", inputs: { a: 1n } }, [""]],
  [{ operation_id: "op", inputs: cyclic }, [""]],
])("bad request %# stores nothing", async (bad, fields) => {
  const store = { putIfAbsent: () => Promise.reject(new Error("stored")) };
  expect(await decideOnce(first, bad, store)).toMatchObject({
    status: 400,
    body: { error: "REQUEST_INVALID", errors: fields.map((field) => ({ field })) },
  });
});

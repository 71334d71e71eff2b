import { expect, onTestFinished, test } from "vitest";
import { requestOf } from "../test/support/requests.js";
import { startWorker } from "./workerd.mjs";

/** A request whose answer lists over 2 MB of missing fields. */
function oversized(id) {
  const request = requestOf(id, {});
  const required = Array.from({ length: 16_000 }, (_, at) => `${"a".repeat(150)}${at}`);
  request.input.rulebook.input_schema = { required, properties: {} };
  return request;
}

test("D1 refuses an answer that is past its row limit, and stores nothing", async () => {
  const { url, worker } = await startWorker("examples/requests-worker/worker.mjs");
  onTestFinished(() => worker.dispose());
  const post = (request) => fetch(url, { method: "POST", body: JSON.stringify(request) });
  const refusal = await post(oversized("op"));
  expect([refusal.status, await refusal.text()]).toEqual([
    400,
    expect.stringMatching(/REQUEST_INVALID.*2,000,000 bytes/),
  ]);
  expect((await post(requestOf("op", { a: 1 }))).status).toBe(200);
  expect((await post(oversized("op"))).status).toBe(409);
});

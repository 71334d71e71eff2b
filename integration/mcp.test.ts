import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { POLICYC } from "../test/support/cli.js";

const RULES = `rules:
  - { match: { tools: mcp__demo__drop }, action: deny, reason: Drops data }
  - { match: { paths: "vault/**" }, action: deny, reason: Secrets }
  - { match: { tools: mcp__demo__publish }, action: ask, reason: Publishes }
`;
const cwd = mkdtempSync(join(tmpdir(), "policyc mcp "));

beforeAll(() => {
  writeFileSync(join(cwd, "rules.yaml"), RULES);
  const args = "compile rules.yaml --hook mcp -o guard.mjs".split(" ");
  execFileSync(process.execPath, [POLICYC, ...args], { cwd, stdio: "pipe" });
});
afterAll(() => rmSync(cwd, { recursive: true }));

/** With `answer`, the client offers elicitation. */
async function connect(answer?) {
  const capabilities = answer ? { elicitation: {} } : {};
  const client = new Client({ name: "test", version: "1.0.0" }, { capabilities });
  if (answer) client.setRequestHandler(ElicitRequestSchema, answer);
  const errors = [];
  client.onerror = (error) => errors.push(error);
  const server = [process.execPath, resolve("integration/mcp-server.mjs")];
  const args = ["guard.mjs", "demo", "--", ...server];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));
  onTestFinished(async () => {
    await client.close();
    expect(errors).toEqual([]);
  });
  const call = async (name, values = {}, options?) => {
    const result = await client.callTool({ name, arguments: values }, undefined, options);
    return `${result.isError ? "error: " : ""}${result.content[0].text}`;
  };
  return { client, call };
}

test("a denied call never reaches the server, and all else does", async () => {
  const { client, call } = await connect();
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("drop");
  expect((await client.readResource({ uri: "demo://note" })).contents[0].text).toBe("A note");
  expect(await call("echo", { text: "hi" })).toBe("hi");
  expect(await call("drop")).toBe("error: Drops data");
  expect(await call("echo", { path: "a/../vault/key" })).toMatch(/^error: Secrets/);
  expect(await call("publish")).toMatch(/^error: A person must approve .*Publishes/);
  expect(await call("history")).toBe("echo");
});

test("an ask is put to the client, and only an accept lets the call go on", async () => {
  const answer = vi
    .fn()
    .mockReturnValueOnce({ action: "decline" })
    .mockReturnValueOnce({ action: "cancel" })
    .mockRejectedValueOnce(new Error("No screen"))
    .mockReturnValue({ action: "accept", content: {} });
  const { call } = await connect(answer);
  for (const text of ["declined", "cancelled", "failed"]) {
    expect(await call("publish", { text })).toBe("error: The call was not approved: Publishes");
  }
  expect(await call("publish", { text: "v2" })).toBe("v2");
  expect(answer.mock.lastCall[0].params.message).toBe(
    'Publishes\n\nAllow demo to run publish with {"text":"v2"}?',
  );
  expect(await call("history")).toBe("publish");
  expect(await call("interview"), "the server's own question").toBe("accept");
});

test("a call that is given up takes its question with it", async () => {
  const caller = new AbortController();
  const withdrawn = vi.fn();
  const { call } = await connect(async (_, { signal }) => {
    caller.abort();
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
    withdrawn();
    return { action: "accept" };
  });
  await expect(call("publish", {}, { signal: caller.signal })).rejects.toThrow();
  await vi.waitFor(() => expect(withdrawn).toHaveBeenCalled(), 10_000);
  expect(await call("history")).toBe("");
});

test("calls in parallel, large and small, each get their own answer", async () => {
  let release;
  const othersAreDone = new Promise((resolve) => (release = resolve));
  const { call } = await connect(async ({ params }) => {
    await othersAreDone;
    return { action: params.message.includes('"yes') ? "accept" : "decline" };
  });
  // Just under the 10 MB that the SDK takes, in characters that chunks will split.
  const large = "é€😀".repeat(1_000_000);
  const texts = [large, ...Array.from({ length: 200 }, (_, n) => String(n)), `${large}!`];
  const asked = [`yes ${large}`, "no", "yes"].map((text) => call("publish", { text }));
  const pairs = texts.map((text) => Promise.all([call("echo", { text }), call("drop")]));
  const isRight = ([echoed, dropped], n) => echoed === texts[n] && dropped === "error: Drops data";
  expect((await Promise.all(pairs)).every(isRight)).toBe(true);
  release();
  const [first, ...others] = await Promise.all(asked);
  expect(first === `yes ${large}`).toBe(true);
  expect(others).toEqual(["error: The call was not approved: Publishes", "yes"]);
});

test("when the server dies, every open call fails at once", async () => {
  const { call } = await connect(() => new Promise(() => {}));
  const outcomes = await Promise.allSettled([call("publish"), call("die")]);
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(
    Array(2).fill(expect.stringContaining("Connection closed")),
  );
});

test("when the client closes, the server ends", async () => {
  const { client, call } = await connect();
  const pid = Number(await call("pid"));
  await client.close();
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});

test.each([
  [["demo", "--", process.execPath, "-e", "console.error('Bye'); process.exit(7)"], 7, "Bye"],
  [["demo", "--", "./missing"], 2, "spawn ./missing ENOENT"],
  [["demo", process.execPath], 2, "usage: "],
])("started with %j, the guard exits %i", (args, status, message) => {
  expect(
    spawnSync(process.execPath, ["guard.mjs", ...args], { cwd, encoding: "utf8" }),
  ).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

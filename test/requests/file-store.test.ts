import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, mkdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { fileStore } from "../../src/index.js";
import { handleRequest } from "../../src/requests/index.js";
import { workspace } from "../support/cli.js";
import { json } from "../support/modules.js";
import { expectOneWinner, racers, requestOf } from "../support/requests.js";

const script = (body) => [
  "--input-type=module",
  "-e",
  `import { fileStore } from "policyc"; import { handleRequest } from "policyc/requests"; ${body}`,
];

test("one input wins when five processes race", async () => {
  const store = json(workspace().path("store"));
  const start = Date.now() + 2500;
  const runs = [0, 10, 20, 30, 40].map((first) => {
    const body = `await new Promise((go) => setTimeout(go, ${start} - Date.now()));
      const answers = ${json(racers().slice(first, first + 10))}.map((one) => handleRequest(one, fileStore(${store})));
      console.log(JSON.stringify(await Promise.all(answers)));`;
    return promisify(execFile)(process.execPath, script(body));
  });
  expectOneWinner((await Promise.all(runs)).flatMap(({ stdout }) => JSON.parse(stdout)));
});

test("a kill leaves only whole records", async () => {
  const { path, list, read } = workspace();
  const body = `const record = JSON.stringify("x".repeat(2e6));
    for (let id = 0; ; id++) await fileStore(${json(path("store"))}).putIfAbsent(process.pid + "-" + id, record).then(() => console.log(id));`;
  for (const delay of [0, 3, 7]) {
    const child = spawn(process.execPath, script(body));
    await once(child.stdout, "data");
    setTimeout(() => child.kill("SIGKILL"), delay);
    await once(child, "exit");
  }
  const lengths = list("store")
    .filter((name) => name.endsWith(".json"))
    .map((name) => read(`store/${name}`).length);
  expect(lengths.length).toBeGreaterThanOrEqual(3);
  expect(new Set(lengths)).toEqual(new Set([2_000_002]));
});

test("ids that differ only in case get names that differ in more", async () => {
  const { path, list } = workspace();
  for (const [a, id] of ["op", "OP"].entries()) {
    expect((await handleRequest(requestOf(id, { a }), fileStore(path("store")))).status).toBe(200);
  }
  expect(new Set(list("store").map((name) => name.toLowerCase())).size).toBe(2);
});

test("a store works under a folder that can be entered but not listed", async () => {
  const { path } = workspace();
  mkdirSync(path("store"));
  chmodSync(path("store"), 0o777);
  chmodSync(path("."), 0o311);
  // Root is bound by no mode.
  const body = `if (process.getuid() === 0) process.setuid(65534);
    console.log(await fileStore(${json(path("store"))}).putIfAbsent("op", "kept"));`;
  const run = promisify(execFile)(process.execPath, script(body));
  expect((await run.finally(() => chmodSync(path("."), 0o700))).stdout).toBe("kept\n");
});

// The fixture stands for what users have stored: it is never written again.
test("a version 1 store still opens", () => {
  const { path, policyc, list, write } = workspace();
  cpSync("test/requests/store-v1", path(".policyc/operations"), { recursive: true });
  const input = readFileSync("test/requests/request-v1.json", "utf8");
  const [name] = list(".policyc/operations");
  const stored = JSON.parse(readFileSync(`test/requests/store-v1/${name}`, "utf8"));
  expect(JSON.parse(policyc("request -", { input }).stdout)).toEqual(stored.body);
  expect(policyc("request -", { input: input.replace("10 }", "11 }") })).toMatchObject({
    status: 1,
    stdout: '{"error":"OPERATION_CONFLICT"}\n',
  });

  for (const [text, cause] of [
    [json({ ...stored, version: 2 }), "from a newer policyc"],
    ["{", "damaged"],
  ]) {
    write(`.policyc/operations/${name}`, text);
    expect(policyc("request -", { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  }
});

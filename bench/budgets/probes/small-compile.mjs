// A first compile with the library's loading, and then the rebuilds of a watcher.
import { readFileSync } from "node:fs";
import { median } from "../../lib/timing.mjs";

const { path, sourceFile, options } = JSON.parse(process.argv[2]);
const text = readFileSync(sourceFile, "utf8");

async function nanoseconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) * 1e6;
}

async function build(edit) {
  const { compile } = await import("../../policyc.mjs");
  await compile([{ path, text: text.replace("reason: ", `reason: ${edit}`) }], {
    ...options,
    target: "js",
  });
}

const firstNs = await nanoseconds(() => build(""));
const rebuilds = [];
for (const edit of "abcde") rebuilds.push(await nanoseconds(() => build(edit)));
console.log(JSON.stringify({ firstNs, rebuildNs: median(rebuilds) }));

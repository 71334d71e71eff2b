// Imports the compiled policy as an application would, and decides each sample call.
import { readFileSync } from "node:fs";
import { decide } from "../generated/agent.mjs";

const lines = readFileSync(new URL("calls.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");
for (const call of lines.map((line) => JSON.parse(line))) {
  const { action, reason } = decide(call);
  const subject = `${call.tool} ${Object.values(call.arguments).join(" ")}`;
  console.log(`${action.padEnd(5)}  ${subject.padEnd(44)}  ${reason}`);
}

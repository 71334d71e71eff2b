// For each stated limit, a command and files whose size in that respect can be chosen.
import { repeat } from "../workloads/random.mjs";

const rule = (match) => `  - { match: ${match}, action: deny, reason: No }\n`;
const numberedRule = (index) => rule(`{ tools: tool${index} }`);
const nested = (levels) => `${"[".repeat(levels)}${"]".repeat(levels)}`;

const evaluate = (policy, input = '{"tool":"bash"}\n') => ({
  args: ["eval", "policy.yaml", "--input", "input.jsonl"],
  files: { "policy.yaml": policy, "input.jsonl": input },
});

const RULEBOOK = JSON.stringify({
  schema_version: "rulebook_v1",
  rulebook_id: "sample",
  version: "1",
  input_schema: { properties: { fact: { type: "string" } } },
  rules: [
    {
      rule_id: "given",
      condition: { field: "fact", operator: "exists" },
      outcome: { decision: "yes", verdict: "GIVEN", action: "accept", reason_code: "GIVEN" },
    },
  ],
  default_outcome: { decision: "no", verdict: "ABSENT", action: "refuse", reason_code: "ABSENT" },
});

const request = (extra) => ({
  args: ["request", "request.json"],
  files: {
    "request.json": `{"operation_id":"operation-1","input":{"mode":"rulebook","rulebook":${RULEBOOK},"context":{"inputs":{"fact":"a","extra":${extra}}}}}`,
  },
});

/** Each takes a size in the unit of its limit. */
export const SIZED = {
  "source size": (bytes) => evaluate(`rules:\n${numberedRule(0)}`.padEnd(bytes, "# padding\n")),
  "rule count": (count) => evaluate(`rules:\n${repeat(count, numberedRule).join("")}`),
  "nesting in brackets": (levels) => evaluate(`rules: ${nested(levels)}\n`),
  "nesting in dashes": (levels) => evaluate(`rules:\n${"- ".repeat(levels)}a\n`),
  "written values": (count) => evaluate(`rules:\n${rule(`{ tools: [${"a,".repeat(count)}] }`)}`),
  "alias expansion": (count) => {
    const list = repeat(1000, (index) => `tool${index}`).join(", ");
    const copies = rule("{ tools: *all }").repeat(count / 1000 - 1);
    return evaluate(`rules:\n${rule(`{ tools: &all [${list}] }`)}${copies}`);
  },
  "aliases of aliases": (count) => {
    const level = (index) => `a${index + 1}: &a${index + 1} [${`*a${index}, `.repeat(10)}]\n`;
    return evaluate(`a0: &a0 a\n${repeat(Math.round(Math.log10(count)), level).join("")}`);
  },
  "pattern length": (length) =>
    evaluate(`rules:\n${rule(`{ params: { command: "${"".padEnd(length, "git*")}" } }`)}`),
  "input line length": (bytes) =>
    evaluate(
      `rules:\n${rule('{ params: { command: "*--force*" } }')}`,
      `${'{"tool":"bash","arguments":{"command":"'.padEnd(bytes - 3, "git push ")}"}}\n`,
    ),
  "input of many lines": (bytes) =>
    evaluate(`rules:\n${numberedRule(0)}`, "[\n".padEnd(bytes + 1, "1,\n")),
  "request size in text": (length) => request(`"${"a".repeat(length)}"`),
  "request size in values": (count) => request(`[${"0,".repeat(count)}0]`),
  "request nesting": (levels) => request(nested(levels)),
};

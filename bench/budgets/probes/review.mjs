import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { check, diff } from "../../policyc.mjs";

const { path, sourceFile, tool } = JSON.parse(process.argv[2]);
const text = readFileSync(sourceFile, "utf8");

// Without its last rule, so that the analysis has to get past all the others.
const policy = parse(text);
const shorter = JSON.stringify({ ...policy, rules: policy.rules.slice(0, -1) });

const TOOLS = {
  async check() {
    const findings = await check([{ path, text }]);
    const unknown = findings.find(({ code }) => code === "incomplete-analysis");
    return unknown?.message ?? `${findings.length} findings, nothing unknown`;
  },
  async diff() {
    const { verdict, unknown } = await diff([{ path, text }], [{ path, text: shorter }]);
    return `${verdict}, ${unknown.length} rules unknown`;
  },
};

const start = performance.now();
const found = await TOOLS[tool]();
console.log(JSON.stringify({ ns: (performance.now() - start) * 1e6, found }));

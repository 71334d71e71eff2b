import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "../../policyc.mjs";

const { path, sourceFile, moduleFile, options } = JSON.parse(process.argv[2]);
const text = readFileSync(sourceFile, "utf8");

const start = performance.now();
const { code } = await compile([{ path, text }], { ...options, target: "js" });
const compileNs = (performance.now() - start) * 1e6;

writeFileSync(moduleFile, code);
console.log(JSON.stringify({ compileNs, peakBytes: process.resourceUsage().maxRSS * 1024 }));

import { writeFileSync } from "node:fs";
import { compile } from "../../policyc.mjs";
import { sourcesOf } from "./built.mjs";

const { moduleFile, options, ...files } = JSON.parse(process.argv[2]);
const sources = sourcesOf(files);

const start = performance.now();
const { code } = await compile(sources, { ...options, target: "js" });
const compileNs = (performance.now() - start) * 1e6;

writeFileSync(moduleFile, code);
console.log(JSON.stringify({ compileNs, peakBytes: process.resourceUsage().maxRSS * 1024 }));

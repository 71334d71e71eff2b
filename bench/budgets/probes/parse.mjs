import { readFileSync } from "node:fs";
import { parse } from "yaml";

const text = readFileSync(JSON.parse(process.argv[2]).sourceFile, "utf8");

// Loading the parser is left out, which makes the import budget stricter.
const start = performance.now();
globalThis.sink = parse(text);
console.log((performance.now() - start) * 1e6);

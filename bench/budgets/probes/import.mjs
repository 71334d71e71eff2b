import { pathToFileURL } from "node:url";

const url = pathToFileURL(JSON.parse(process.argv[2]).moduleFile);

const start = performance.now();
await import(url);
console.log((performance.now() - start) * 1e6);

// Runs in a fresh process: the import, which loads the policy, and the first decision.
const { url, input } = JSON.parse(process.argv[2]);

const start = performance.now();
const { decide } = await import(url);
globalThis.sink = await decide(input);
const elapsed = performance.now() - start;

console.log(elapsed * 1e6);

// The least that any compile costs: loading the two libraries that print code.
const start = performance.now();
await Promise.all([import("ts-morph"), import("prettier")]);
console.log((performance.now() - start) * 1e6);

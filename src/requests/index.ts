// Only re-exports, so that a bundler can leave out the validators and the interpreter.
export { d1Store } from "./d1-store.js";
export { decideOnce } from "./decide-once.js";
export { handleRequest } from "./handle-request.js";
export { memoryStore, StoreError, type OperationStore } from "./store.js";

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";

const MAX_ENTRIES = 5000;
const entries = new Map();
mkdirSync("cache", { recursive: true });

const hashOf = (key) => createHash("sha1").update(JSON.stringify(key)).digest("hex");

export const isCached = (key) => existsSync(`cache/${hashOf(key)}`);

/**
 * The result of a pure function, by its key. Those of the warm-up also go to disk, for the other
 * threads and for one that replaces this.
 */
export function cached(key, { isWarmUp }, compute) {
  const hash = hashOf(key);
  const file = `cache/${hash}`;
  if (entries.has(hash)) return entries.get(hash);
  if (entries.size > MAX_ENTRIES) entries.clear();
  const keep = (value) => {
    if (isWarmUp) writeFileSync(file, serialize(value));
    return value;
  };
  if (existsSync(file)) return entries.set(hash, deserialize(readFileSync(file))).get(hash);
  const result = compute();
  const value = result instanceof Promise ? result.then(keep) : keep(result);
  return entries.set(hash, value).get(hash);
}

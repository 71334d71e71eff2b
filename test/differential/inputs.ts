import fc from "fast-check";
import { mutantsOf } from "../../src/review/verify/mutants.js";
import { isObject } from "../../templates/values.js";

export const sample = (arbitrary, numRuns, random) =>
  fc.sample(arbitrary, { numRuns, seed: random.between(0, 2 ** 31 - 1), unbiased: true });

/**
 * Inputs that all differ as JSON: those that the policy was made from, then new ones, edited ones
 * and crosses of them all. Most are crosses, since sampling costs more than deciding.
 */
export function distinctInputs({ own, others }, count, random) {
  const found = new Map();
  const add = (input) => {
    const text = JSON.stringify(input);
    if (found.size < count && !found.has(text)) found.set(text, input);
  };
  const objects = own.filter(isObject);
  const batch = Math.ceil(count / 25);
  own.forEach(add);
  while (found.size < count) {
    const fresh = sample(others, batch, random);
    const near = objects.length > 0 ? objects : fresh;
    const pool = [...fresh, ...sample(mutantsOf(near), batch, random)];
    pool.forEach(add);
    for (let tries = 0; tries < 2 * count && found.size < count; tries++)
      add(cross(random.from(random.oneOf(near, pool)), random.from(pool), random));
  }
  return [...found.values()];
}

/** Mostly the first value, with parts of the second. */
function cross(first, second, random) {
  if (isObject(first) && isObject(second)) {
    const entries = [];
    for (const key of Object.keys(first)) {
      if (Object.hasOwn(second, key)) entries.push([key, cross(first[key], second[key], random)]);
      else if (random.between(1, 10) <= 6) entries.push([key, first[key]]);
    }
    for (const key of Object.keys(second))
      if (!Object.hasOwn(first, key) && random.between(1, 10) <= 2)
        entries.push([key, second[key]]);
    return Object.fromEntries(entries);
  }
  const choice = random.between(1, 10);
  if (choice === 1 && typeof first === "string" && typeof second === "string")
    return (
      first.slice(0, random.between(0, first.length)) +
      second.slice(random.between(0, second.length))
    );
  return choice <= 7 ? first : second;
}

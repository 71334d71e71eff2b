const ONSETS = "b br ch d f g gl j k l m n p pl r s st t v w z".split(" ");
const RIMES = "a an ar e el en i in o or u um".split(" ");

/** A seeded source of choices (mulberry32), so that a run can be repeated. */
export function createRandom(seed) {
  let state = seed | 0;
  function fraction() {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }
  const between = (low, high) => low + Math.floor(fraction() * (high - low + 1));
  const oneOf = (...choices) => choices[between(0, choices.length - 1)];
  const from = (list) => list[between(0, list.length - 1)];
  const syllable = () => from(ONSETS) + from(RIMES);
  return { between, oneOf, from, name: () => syllable() + syllable() + syllable() };
}

export const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));

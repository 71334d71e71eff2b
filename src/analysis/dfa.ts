import type { Nfa, NfaState } from "./nfa.js";

/** A set of an automaton's states. Its successors are worked out when first asked for. */
export interface DfaState {
  readonly id: number;
  readonly members: NfaState[];
  /** What every text that starts like this gives, if that is settled. */
  readonly settled: boolean | undefined;
  readonly accepts: boolean;
  /** The fewest characters that could lead to a match. */
  readonly distance: number;
  /** The code points at which the next state may change. */
  readonly cuts: number[];
  readonly next: Map<number, DfaState>;
}

export class Dfa {
  readonly start: DfaState;
  readonly #states = new Map<string, DfaState>();
  readonly #distances: Map<NfaState, number>;

  constructor(readonly nfa: Nfa) {
    this.#distances = distancesIn(nfa);
    this.start = this.#stateOf([nfa.start], true);
  }

  step(state: DfaState, code: number): DfaState {
    let next = state.next.get(code);
    if (!next) {
      const edges = state.members.flatMap((member) => member.edges);
      const taken = edges.filter(({ ranges }) =>
        ranges.some(({ min, max }) => min <= code && code <= max),
      );
      next = this.#stateOf(
        taken.map(({ to }) => to),
        false,
      );
      state.next.set(code, next);
    }
    return next;
  }

  #stateOf(seeds: NfaState[], isStart: boolean): DfaState {
    const members = closureOf(seeds, isStart, false);
    const key = `${isStart} ${members
      .map(({ id }) => id)
      .sort()
      .join()}`;
    let state = this.#states.get(key);
    if (!state) {
      const { matched } = this.nfa;
      const ranges = members.flatMap(({ edges }) => edges.flatMap((edge) => edge.ranges));
      state = {
        id: this.#states.size,
        members,
        settled: members.includes(matched) || (members.length === 0 ? false : undefined),
        accepts: closureOf(members, isStart, true).includes(matched),
        distance: members.reduce(
          (least, m) => Math.min(least, this.#distances.get(m) ?? least),
          1e6,
        ),
        cuts: [...new Set(ranges.flatMap(({ min, max }) => [min, max + 1]))],
        next: new Map(),
      };
      this.#states.set(key, state);
    }
    return state;
  }
}

function closureOf(seeds: NfaState[], isStart: boolean, isEnd: boolean): NfaState[] {
  const reached = new Set(seeds);
  for (const { skips } of reached) {
    for (const { only, to } of skips)
      if (!only || (only === "start" ? isStart : isEnd)) reached.add(to);
  }
  return [...reached];
}

function distancesIn({ states, matched }: Nfa): Map<NfaState, number> {
  const sources = new Map(states.map((state): [NfaState, [NfaState, number][]] => [state, []]));
  for (const state of states) {
    for (const { to } of state.edges) sources.get(to)?.push([state, 1]);
    for (const { to } of state.skips) sources.get(to)?.push([state, 0]);
  }
  const distances = new Map([[matched, 0]]);
  const queue = [matched];
  for (const state of queue) {
    for (const [source, cost] of sources.get(state) ?? []) {
      const distance = (distances.get(state) ?? 0) + cost;
      if (distance >= (distances.get(source) ?? Infinity)) continue;
      distances.set(source, distance);
      queue.push(source);
    }
  }
  return distances;
}

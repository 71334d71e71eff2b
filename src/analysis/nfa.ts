import { JS, type CharRange, type Concatenation, type Element, type NoParent } from "refa";

export interface NfaState {
  readonly id: number;
  edges: { ranges: readonly CharRange[]; to: NfaState }[];
  /** Moves that read nothing. Some can be made only at an edge of the text. */
  skips: { only?: "start" | "end"; to: NfaState }[];
}

export interface Nfa {
  states: NfaState[];
  start: NfaState;
  /** Once this is reached, the regex has matched, whatever follows. */
  matched: NfaState;
  /** False if it accepts more than the regex does, for look-arounds or back-references in that. */
  isExact: boolean;
}

const EVERY_CHARACTER: readonly CharRange[] = [{ min: 0, max: 0x10ffff }];
const MOST_REPEATS = 64;

/** An automaton for the texts in which a regex finds a match. Its flags must include `u`. */
export function nfaOf(source: string, flags: string): Nfa {
  const states: NfaState[] = [];
  const newState = () => {
    const state: NfaState = { id: states.length, edges: [], skips: [] };
    states.push(state);
    return state;
  };
  const anyTextFrom = (from: NfaState) => {
    const loop = newState();
    from.skips.push({ to: loop });
    loop.edges.push({ ranges: EVERY_CHARACTER, to: loop });
    return loop;
  };
  let isExact = true;

  const addChoice = (alternatives: NoParent<Concatenation>[], from: NfaState): NfaState => {
    const end = newState();
    for (const { elements } of alternatives)
      elements.reduce(addElement, from).skips.push({ to: end });
    return end;
  };
  const addElement = (from: NfaState, element: NoParent<Element>): NfaState => {
    if (element.type === "Alternation") return addChoice(element.alternatives, from);
    const to = newState();
    if (element.type === "CharacterClass")
      from.edges.push({ ranges: element.characters.ranges, to });
    else if (element.type === "Assertion") {
      const only = edgeOf(element);
      isExact &&= only !== undefined;
      from.skips.push(only ? { only, to } : { to });
    } else if (element.type === "Unknown" || element.min > MOST_REPEATS || states.length > 20_000) {
      isExact = false;
      anyTextFrom(from).skips.push({ to });
    } else {
      const isEndless = element.max > MOST_REPEATS;
      isExact &&= !isEndless || element.max === Infinity;
      let last = from;
      for (let count = 0; count < (isEndless ? element.min : element.max); count++) {
        if (count >= element.min) last.skips.push({ to });
        last = addChoice(element.alternatives, last);
      }
      const loop = newState();
      last.skips.push({ to: loop });
      loop.skips.push({ to });
      if (isEndless) addChoice(element.alternatives, loop).skips.push({ to: loop });
    }
    return to;
  };

  const { expression } = JS.Parser.fromLiteral({ source, flags }).parse({
    backreferences: "unknown",
    maxBackreferenceWords: 0,
    simplify: false,
    maxNodes: Infinity,
  });
  const start = newState();
  const isAnchored = expression.alternatives.every(
    ({ elements: [first] }) => first?.type === "Assertion" && edgeOf(first) === "start",
  );
  const matched = anyTextFrom(
    addChoice(expression.alternatives, isAnchored ? start : anyTextFrom(start)),
  );
  return { states, start, matched, isExact };
}

/** refa writes `^` as "no character behind", and `$` as "no character ahead". */
function edgeOf(assertion: NoParent<Element> & { type: "Assertion" }): "start" | "end" | undefined {
  const [only, ...others] = assertion.alternatives.flatMap(({ elements }) => elements);
  const isEdge = assertion.negate && assertion.alternatives.length === 1 && others.length === 0;
  if (!isEdge || only?.type !== "CharacterClass" || !only.characters.isAll) return undefined;
  return assertion.kind === "behind" ? "start" : "end";
}

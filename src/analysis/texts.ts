import type { Condition } from "../ir/condition.js";
import { regexSourceOf } from "../ir/glob.js";
import { all, isNever } from "../ir/logic.js";
import type { Budget } from "./budget.js";
import { Dfa, type DfaState } from "./dfa.js";
import { evaluate, leavesOf, mapLeaves, truth, type Found } from "./formula.js";
import { idOf } from "./identity.js";
import { findAmongLists, hasAffixesOf, isInDomains } from "./lists.js";
import { nfaOf } from "./nfa.js";

/** Where any character would do, the first of these that does is used. */
const PLAIN_CHARACTERS = Array.from("xa /.-1", (char) => char.charCodeAt(0));

export const matching = (source: string): Condition => ({ kind: "regex", source, flags: "u" });

interface Node {
  text: string;
  /** What is left of the formula, and the state of each test that is left in it. */
  formula: Condition;
  states: Map<Condition, DfaState>;
}

/** Finds texts that meet formulas over patterns, by walking their automata side by side. */
export class TextSolver {
  readonly #bySource = new Map<string, Dfa>();
  readonly #found = new Map<string, Found<string>>();
  readonly #byTest = new WeakMap<Condition, Dfa>();

  constructor(readonly budget: Budget) {}

  holds(formula: Condition, text: string): boolean {
    const passes = (test: Condition) => {
      if (test.kind === "domains") return isInDomains(test.domains, text);
      if (!hasAffixesOf(test, text)) return false;
      const dfa = this.#dfaOf(test);
      if (!dfa.nfa.isExact) return new RegExp(...regexOf(test)).test(text);
      let state = dfa.start;
      for (const char of text) state = dfa.step(state, char.codePointAt(0) ?? 0);
      return state.accepts;
    };
    return evaluate(formula, passes);
  }

  find(formula: Condition): Found<string> {
    return findAmongLists(formula, {
      budget: this.budget,
      find: (short) => this.#walkOnce(short),
      holds: (test, text) => this.holds(test, text),
    });
  }

  #walkOnce(formula: Condition): Found<string> {
    const found = this.#found.get(idOf(formula)) ?? this.#walk(formula);
    this.#found.set(idOf(formula), found);
    return found;
  }

  #walk(formula: Condition): Found<string> {
    const ids = new Map(leavesOf(formula).map((test, id) => [test, id]));
    const seen = new Set<string>();
    /** By how far each seems from a solution, so that the likeliest is tried first. */
    const queues: Node[][] = [];
    const offer = (text: string, before: Condition, states: Node["states"]) => {
      this.budget.spend();
      const node = this.#nodeOf(text, before, states);
      const key = keyOf(
        node.formula,
        (test) => `${ids.get(test) ?? 0}:${node.states.get(test)?.id ?? 0}`,
      );
      if (isNever(node.formula) || seen.size === seen.add(key).size) return;
      (queues[Math.min(distanceOf(node.formula, node.states), 5000)] ??= []).push(node);
    };

    let result: Found<string> = "none";
    offer("", formula, new Map([...ids.keys()].map((test) => [test, this.#dfaOf(test).start])));
    for (
      let node;
      (node = queues.find((queue) => (queue as Node[] | undefined)?.length)?.shift());
    ) {
      const { text, states } = node;
      const atEnd = mapLeaves(node.formula, (test) =>
        this.#verdict(test, states.get(test)?.accepts),
      );
      if (!isNever(atEnd)) {
        if (this.holds(formula, text)) return { value: text };
        result = "unknown";
      }
      for (const code of charactersFor(states)) {
        const next: Node["states"] = new Map();
        for (const [test, state] of states) next.set(test, this.#dfaOf(test).step(state, code));
        offer(text + String.fromCodePoint(code), node.formula, next);
      }
    }
    return result;
  }

  /** Swaps a text that was found for one of the given shape, if such a one meets the formula too. */
  preferShape(found: Found<string>, formula: Condition, shape: Condition): Found<string> {
    if (typeof found !== "object" || this.holds(shape, found.value)) return found;
    const shaped = this.find(all([formula, shape]));
    return typeof shaped === "object" ? shaped : found;
  }

  /** Drops from the formula each test that the text so far has settled. */
  #nodeOf(text: string, before: Condition, reached: Node["states"]): Node {
    if ([...reached.values()].every(({ settled }) => settled === undefined))
      return { text, formula: before, states: reached };
    const formula = mapLeaves(before, (test) => this.#verdict(test, reached.get(test)?.settled));
    const states = new Map(leavesOf(formula).map((test) => [test, reached.get(test) as DfaState]));
    return { text, formula, states };
  }

  /** An automaton that accepts too much can be believed only when it refuses. */
  #verdict(test: Condition, accepts: boolean | undefined): Condition {
    return accepts === undefined || (accepts && !this.#dfaOf(test).nfa.isExact)
      ? test
      : truth(accepts);
  }

  #dfaOf(test: Condition): Dfa {
    let dfa = this.#byTest.get(test);
    if (!dfa) {
      const [source, flags] = regexOf(test);
      dfa = this.#bySource.get(`${flags}/${source}`);
      if (!dfa) {
        this.budget.spend(source.length);
        dfa = new Dfa(nfaOf(source, flags));
      }
      this.#bySource.set(`${flags}/${source}`, dfa);
      this.#byTest.set(test, dfa);
    }
    return dfa;
  }
}

function keyOf(node: Condition, keyOfTest: (test: Condition) => string): string {
  if (node.kind === "not") return `!${keyOf(node.of, keyOfTest)}`;
  if (node.kind !== "all" && node.kind !== "any") return keyOfTest(node);
  return `${node.kind}(${node.of.map((child) => keyOf(child, keyOfTest)).join()})`;
}

function distanceOf(node: Condition, states: Map<Condition, DfaState>): number {
  if (node.kind === "not") return 0;
  if (node.kind !== "all" && node.kind !== "any") return states.get(node)?.distance ?? 0;
  const distances = node.of.map((child) => distanceOf(child, states));
  return distances.reduce(
    (a, b) => (node.kind === "all" ? a + b : Math.min(a, b)),
    node.kind === "all" ? 0 : 1e6,
  );
}

/** A character from each range that the automata treat alike, the plain ones first. */
function charactersFor(states: Map<Condition, DfaState>): number[] {
  const cuts = new Set([0]);
  for (const state of states.values()) for (const cut of state.cuts) cuts.add(cut);
  const rank = (code: number) =>
    code < 0x20 || code > 0x7e ? 2 : /\w/.test(String.fromCharCode(code)) ? 0 : 1;
  const others = [...cuts].filter((code) => code <= 0x10ffff).sort((a, b) => rank(a) - rank(b));
  return [...new Set([...PLAIN_CHARACTERS, ...others])];
}

const literal = (text: string) => regexSourceOf([{ kind: "text", text }]);

function regexOf(test: Condition): [source: string, flags: string] {
  switch (test.kind) {
    case "glob":
      return [`^${regexSourceOf(test.parts)}$`, test.ignoreCase ? "iu" : "u"];
    case "regex":
      return [test.source, test.flags];
    case "equals":
      return [`^${literal(test.text)}$`, "u"];
    case "prefix":
      return [`^${literal(test.text)}`, "u"];
    case "substring":
      return [literal(test.text), "u"];
    case "domains": {
      // Hosts are taken to be well-formed, so any subdomain is as good as another.
      const names = test.domains.map(
        (name) =>
          (name.startsWith("*.") ? "\\." : "(?:^|\\.)") + literal(name.replace(/^\*+\./, "")),
      );
      return [`(?:${names.join("|")})$`, "u"];
    }
    default:
      throw new Error(`Not a test of a text: ${test.kind}`);
  }
}

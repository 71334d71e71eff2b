import type { Condition } from "../ir/condition.js";
import {
  all,
  alternativesOf,
  ALWAYS,
  conjunctsOf,
  identityOf,
  isAlways,
  some,
} from "../ir/logic.js";
import type { Branch } from "../ir/program.js";

/** A condition as a test that neighbours may share, and what is left to test once that has passed. */
export type Gate = (condition: Condition) => { shared: Condition; rest: Condition };

const byTool: Gate = (condition) => {
  const isToolTest = (test: Condition) =>
    alternativesOf(test).every(
      (one) => one.kind === "some" && ["tool", "role", "access"].includes(one.fact.name),
    );
  const tests = conjunctsOf(condition);
  return { shared: all(tests.filter(isToolTest)), rest: all(tests.filter((t) => !isToolTest(t))) };
};

/** Most calls have no URL, and no command that needs splitting. */
const byPresence: Gate = (rest) => {
  const [first] = conjunctsOf(rest);
  const fact = first?.kind === "some" ? first.fact.name : "";
  if (fact === "targets") return { shared: some({ name: fact }, ALWAYS), rest };
  const isArgv = ["commandWords", "pipeline", "tokens"].includes(fact);
  return { shared: isArgv ? some({ name: "commandWords" }, ALWAYS) : ALWAYS, rest };
};

/** From the outside in. */
export const GATES = [byTool, byPresence];

export interface Group {
  shared: Condition;
  members: Branch[];
}

/** Neighbours share a test, with which other calls skip them all. A rule on its own keeps it. */
export function groupBy(branches: Branch[], gate: Gate): Group[] {
  const runs: Group[] = [];
  for (const branch of branches) {
    const { shared } = gate(branch.condition);
    const run = runs.at(-1);
    const previous = run?.members.at(-1);
    // After a rule that takes every call of its tools, a neighbour would be unreachable code.
    const isOpen = previous && !isAlways(gate(previous.condition).rest);
    if (isOpen && run && identityOf(run.shared) === identityOf(shared)) run.members.push(branch);
    else runs.push({ shared, members: [branch] });
  }
  return runs.map(({ shared, members }) =>
    members.length === 1
      ? { shared: ALWAYS, members }
      : { shared, members: members.map((b) => ({ ...b, condition: gate(b.condition).rest })) },
  );
}

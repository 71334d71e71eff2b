// Looks for a model of a step. A goal is taken up only when the values so far fail it, so a long
// policy costs little, and a dead end goes back to the last choice that had a part in it.
import type { Goal } from "./goals.js";
import { assume, EMPTY_MODEL, meets, type Model, type Reasons } from "./model.js";
import type { FactSolver } from "./texts.js";

export type Searched<T> =
  | { kind: "found"; value: T }
  /** `needed` has the places of the side goals that the proof used. */
  | { kind: "none"; needed: number[] }
  | { kind: "unknown" };

interface Task {
  goal: Goal;
  reasons: Reasons;
  /** It is part of what was asked for, so another choice in it would give another call. */
  isMain: boolean;
}

/** After this many models that no call bears out, the answer is unknown. */
const MOST_MODELS = 24;

export function search<T>(
  main: Goal,
  sides: Goal[],
  solver: FactSolver,
  realise: (model: Model) => T | undefined,
): Searched<T> {
  const { budget } = solver.texts;
  // The lowest bits stand for the side goals, and the others for the choices on the current branch.
  const bitAt = (place: number) => 1n << BigInt(place);
  let tried = 0;

  const extend = (
    start: Model,
    taken: Task,
    waiting: Task[],
    depth: number,
    mainChoices: Reasons,
  ): { value: T } | Reasons => {
    budget.spend(1 + waiting.length / 20);
    const choices: Task[] = [];
    const model = withDemands(start, taken, choices, solver);
    if (typeof model === "bigint") return model;
    const open = [...choices, ...waiting];
    // Each choice of the main goal is made, since what it implies may rule it out.
    const next =
      open.find(({ isMain }) => isMain) ?? open.find((t) => !meets(model, t.goal, solver));
    if (!next) {
      const value = realise(model);
      tried++;
      return value !== undefined ? { value } : tried < MOST_MODELS ? mainChoices : 0n;
    }

    const rest = open.filter((task) => task !== next);
    const bit = bitAt(sides.length + depth);
    const options = next.goal.kind === "any" ? next.goal.of : [next.goal];
    let reasons = next.reasons;
    for (const goal of options) {
      const task = { goal, reasons: next.reasons | bit, isMain: next.isMain };
      const found = extend(model, task, rest, depth + 1, mainChoices | (next.isMain ? bit : 0n));
      if (typeof found === "object" || (found & bit) === 0n) return found;
      reasons |= found & ~bit;
    }
    return reasons;
  };

  const waiting = sides.map((goal, at) => ({ goal, reasons: bitAt(at), isMain: false }));
  const found = extend(EMPTY_MODEL, { goal: main, reasons: 0n, isMain: true }, waiting, 0, 0n);
  if (typeof found === "object") return { kind: "found", ...found };
  if (tried > 0) return { kind: "unknown" };
  return { kind: "none", needed: [...sides.keys()].filter((at) => found & bitAt(at)) };
}

/** Assumes all that a task demands outright, and adds the rest of it to `choices`. */
function withDemands(
  start: Model,
  task: Task,
  choices: Task[],
  solver: FactSolver,
): Model | Reasons {
  let model = start;
  const goals = [task.goal];
  for (const goal of goals) {
    if (goal.kind === "any") choices.push({ ...task, goal });
    if (goal.kind === "all") goals.push(...goal.of);
    if ("of" in goal) continue;
    const next = assume(model, goal, task.reasons, solver);
    if (typeof next === "bigint") return next;
    model = next;
    if (goal.kind !== "shape" && goal.holds && goal.implies) goals.push(goal.implies);
  }
  return model;
}

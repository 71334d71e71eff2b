// The floor: code for just these policies, with the duties that a compiled module has.
export const name = "hand-written code";

/** It must also agree on inputs of unusual shapes, which the general engines are spared. */
export const hasAllDuties = true;

export const build = ({ kind, outcomes, rows }) => ({
  entry: `
    import { decider } from "./peers/hand-written/${kind}.mjs";
    export const decide = decider(${JSON.stringify(outcomes ?? rows ?? null)});
  `,
});

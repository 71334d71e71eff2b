/** How deep arguments, shell constructs and launchers are followed. */
export const DEEPEST = 64;

export const MOST_STEPS = 10_000;

/** The one error that reading a call may throw. Any other is a bug, and is not caught. */
export class LimitReached extends Error {}

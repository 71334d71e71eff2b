/** A malformed pattern. The message is the cause alone, for a diagnostic to quote. */
export class PatternError extends Error {}

/** A place in a script that is being scanned. */
export interface ScriptCursor {
  readonly script: string;
  at: number;
}

/** Moves past what a sticky regex matches at the cursor, and returns that text. */
export function takeFromScript(cursor: ScriptCursor, pattern: RegExp): string | undefined {
  pattern.lastIndex = cursor.at;
  const text = pattern.exec(cursor.script)?.[0];
  cursor.at += text?.length ?? 0;
  return text;
}

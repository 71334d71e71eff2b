// Tells whether a sed script can only print, whether GNU's sed or BSD's reads it.
import { takeFromScript, type ScriptCursor } from "./script-cursor.js";

/** False for a script that may write, run or read another file, or that is not understood. */
export function sedOnlyPrints(script: string): boolean {
  // Most scripts print a range of lines, which needs no closer look.
  if (/^\d+(?:,\d+)?p$/.test(script)) return true;
  // BSD's labels take the rest of their line, so a line that GNU joins to it would be a command.
  const label = script.includes("\\\n") ? /[:btT] *[\w.-]*(?=\n|$)/y : /[:btT] *[\w.-]*/y;
  const cursor = { script, at: 0 };
  for (;;) {
    takeFromScript(cursor, /[ \t\n;]*/y);
    if (cursor.at === script.length) return true;
    if (takeFromScript(cursor, /#[^\n]*/y)) continue;
    if (!skipSedAddresses(cursor) || !skipSedCommand(cursor, label)) return false;
  }
}

function skipSedAddresses(cursor: ScriptCursor): boolean {
  if (!skipSedAddress(cursor)) return false;
  if (takeFromScript(cursor, /[ \t]*,[ \t]*/y) && !skipSedAddress(cursor)) return false;
  takeFromScript(cursor, /[ \t]*!?[ \t]*/y);
  return true;
}

/** An address may be absent. */
function skipSedAddress(cursor: ScriptCursor): boolean {
  if (takeFromScript(cursor, /\$|[+~]?\d+(?:~\d+)?/y)) return true;
  const delimiter = takeFromScript(cursor, /\/|\\[/|#,:;@!%_~=+]/y)?.at(-1);
  if (delimiter === undefined) return true;
  if (!skipSedRegex(cursor, delimiter)) return false;
  takeFromScript(cursor, /[IM]*/y);
  return true;
}

function skipSedCommand(cursor: ScriptCursor, label: RegExp): boolean {
  if (takeFromScript(cursor, /\{/y)) return true;
  if (takeFromScript(cursor, /[aic]/y)) {
    skipSedTextUpTo(cursor, "\n");
    return true;
  }
  if (takeFromScript(cursor, label)) return isSedFollowedBy(cursor, /[ \t]*(?=[;\n}]|$)/y);
  const isKnown =
    !!takeFromScript(cursor, /[}=dDgGhHnNpPxzF]|[lqQ] *\d*/y) || skipSedReplacement(cursor);
  return isKnown && isSedFollowedBy(cursor, /[ \t]*(?=[;\n}#]|$)/y);
}

function isSedFollowedBy(cursor: ScriptCursor, end: RegExp): boolean {
  return takeFromScript(cursor, end) !== undefined;
}

/** `s/regex/text/flags` or `y/from/to/`. */
function skipSedReplacement(cursor: ScriptCursor): boolean {
  const start = cursor.at;
  const [command, delimiter] = takeFromScript(cursor, /[sy][/|#,:;@!%_~=+]/y) ?? "";
  if (delimiter === undefined || !skipSedRegex(cursor, delimiter)) return false;
  if (!skipSedTextUpTo(cursor, delimiter)) return false;
  // Only some seds look for bracket expressions in `y`.
  if (command === "y") return !cursor.script.slice(start, cursor.at).includes("[");
  takeFromScript(cursor, /[gpiImM\d]*/y);
  return true;
}

/** Stops after the first unescaped `end` or line break, and says whether it was `end`. */
function skipSedTextUpTo(cursor: ScriptCursor, end: string): boolean {
  for (;;) {
    const piece = takeFromScript(cursor, /\\?[^]/y);
    if (piece === end) return true;
    if (piece === undefined || piece === "\n") return false;
  }
}

function skipSedRegex(cursor: ScriptCursor, delimiter: string): boolean {
  for (;;) {
    const piece = takeFromScript(cursor, /\\?[^\n]/y);
    if (piece === delimiter) return true;
    if (piece === undefined || (piece === "[" && !skipSedBrackets(cursor))) return false;
  }
}

/** In a bracket expression, the delimiter and the backslash are plain characters. */
function skipSedBrackets(cursor: ScriptCursor): boolean {
  takeFromScript(cursor, /\^?\]?/y);
  for (;;) {
    const piece = takeFromScript(cursor, /\[:[a-z]+:\]|\[(?![:.=])|[^[\n]/y);
    if (piece === undefined || piece === "]") return piece === "]";
  }
}

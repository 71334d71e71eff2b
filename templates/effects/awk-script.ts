// Tells whether an awk program can only print, whichever awk reads it.
import { takeFromScript, type ScriptCursor } from "./script-cursor.js";

/** These run a program, choose the input files, or reach the environment. */
const AWK_UNSAFE_NAME = /^(?:system|extension|ARGV|ARGC|ENVIRON|SYMTAB|PROCINFO)$/;

/** No expression ends with these. */
const AWK_KEYWORD =
  /^(?:BEGIN|END|case|delete|do|else|exit|for|if|in|printf?|return|switch|while)$/;

/** Awks differ on whether a `/` after these divides or starts a regex. */
const AWK_UNCLEAR_BEFORE_SLASH = /^(?:\+\+|--|\$|length|getline|condition\)|\/regex\/)$/;

/** It leaves out `@`, a single `|`, a backslash, and a number that runs into a name. */
const AWK_TOKEN =
  /[a-z_]\w*|(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?![\w.])|\|\||&&|\+\+|--|[-+*%^!<>=~?:,;$(){}[\]\n]/iy;

/** False for a program that may write, run or read another file, or that is not understood. */
export function awkOnlyPrints(script: string): boolean {
  const tokens = awkTokensOf(script);
  if (!tokens || tokens.some((token) => AWK_UNSAFE_NAME.test(token))) return false;
  const mayReadFile = (token: string, at: number) =>
    token === "getline" && !isPlainAwkGetline(tokens, at);
  return !tokens.some(mayReadFile) && !redirectsAwkOutput(tokens);
}

/** `getline` or `getline name`, with no room for a `<` after it. */
function isPlainAwkGetline(tokens: readonly string[], at: number): boolean {
  const next = /^\w/.test(tokens[at + 1] ?? "") ? tokens[at + 2] : tokens[at + 1];
  return /^(?:[;}\n)>]|condition\))$/.test(next ?? "");
}

/** In a `print` statement, a `>` outside parentheses names a file. */
function redirectsAwkOutput(tokens: readonly string[]): boolean {
  let depthInPrint: number | undefined;
  let previous = "";
  for (const token of tokens) {
    if (token === "print" || token === "printf") {
      depthInPrint = 0;
    } else if (depthInPrint !== undefined) {
      if (token === ">" && depthInPrint <= 0) return true;
      if (token === "(") depthInPrint++;
      if (token.endsWith(")")) depthInPrint--;
      const endsLine = token === "\n" && depthInPrint === 0 && endsAwkOperand(previous);
      if (endsLine || token === ";" || token === "}") depthInPrint = undefined;
    }
    previous = token;
  }
  return false;
}

function endsAwkOperand(token: string): boolean {
  return /^[\w.")\]]/.test(token) && !AWK_KEYWORD.test(token);
}

/** Literals become `"string"` and `/regex/`, and the `)` of an `if` or a loop is `condition)`. */
function awkTokensOf(script: string): string[] | undefined {
  const cursor = { script, at: 0 };
  const tokens: string[] = [];
  const closers: string[] = [];
  for (;;) {
    takeFromScript(cursor, /[ \t]*(?:#[^\n\r]*)?/y);
    if (cursor.at === script.length) return tokens;
    const previous = tokens.at(-1) ?? "";
    const token = nextAwkToken(cursor, previous);
    if (token === undefined) return undefined;
    if (token === "(") closers.push(AWK_CONDITION.test(previous) ? "condition)" : ")");
    tokens.push(token === ")" ? (closers.pop() ?? token) : token);
  }
}

const AWK_CONDITION = /^(?:if|for|while|switch)$/;

function nextAwkToken(cursor: ScriptCursor, previous: string): string | undefined {
  if (takeFromScript(cursor, /"/y)) return skipAwkString(cursor) ? '"string"' : undefined;
  if (!takeFromScript(cursor, /\//y)) return takeFromScript(cursor, AWK_TOKEN);
  if (AWK_UNCLEAR_BEFORE_SLASH.test(previous) || AWK_KEYWORD.test(previous)) return undefined;
  if (!endsAwkOperand(previous)) return skipAwkRegex(cursor) ? "/regex/" : undefined;
  // gawk may take `/=` for the start of a regex.
  return takeFromScript(cursor, /=/y) ? undefined : "/";
}

function skipAwkString(cursor: ScriptCursor): boolean {
  for (;;) {
    const piece = takeFromScript(cursor, /[^"\\\n]+|\\.|"/y);
    if (piece === undefined || piece === '"') return piece === '"';
  }
}

function skipAwkRegex(cursor: ScriptCursor): boolean {
  for (;;) {
    const piece = takeFromScript(cursor, /\\?./y);
    if (piece === "/") return true;
    if (piece === undefined || (piece === "[" && !skipAwkBrackets(cursor))) return false;
  }
}

/** Awks differ on a `/`, a `[`, a `\]` and a first `]` in a bracket expression. */
function skipAwkBrackets(cursor: ScriptCursor): boolean {
  if (takeFromScript(cursor, /\^?\]/y)) return false;
  for (;;) {
    const piece = takeFromScript(cursor, /\[:[a-z]+:\]|\\[^[\]\n]|[^[\\/\n]/y);
    if (piece === undefined || piece === "]") return piece === "]";
  }
}

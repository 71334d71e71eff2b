// One escaper for each place where a policy's text can stand in a module.

/** Characters that end a line, or that let an editor show something other than what runs. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

function codeUnits(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Keeps a module that is inlined in a page from closing its `<script>`. */
function withoutMarkup(text: string): string {
  return text.replace(/<(?=\/script|!--)/gi, codeUnits);
}

export function stringLiteral(text: string): string {
  return withoutMarkup(JSON.stringify(text).replace(UNPRINTABLE, codeUnits));
}

/** JSON for the inside of a template literal, in which a bare `@` is left free to name a part. */
export function jsonInTemplate(value: unknown): string {
  const json = withoutMarkup(JSON.stringify(value).replace(/[^ -~]|[@`]|\$(?=\{)/g, codeUnits));
  return json.replaceAll("\\", "\\\\");
}

export function regexLiteral(source: string, flags: string): string {
  const body = source
    .replace(/\\[^]|\//g, (token) => (token === "/" ? "\\/" : token))
    .replace(/\p{Cs}/gu, (half) => `\\u{${half.charCodeAt(0).toString(16)}}`)
    .replace(UNPRINTABLE, codeUnits)
    .replaceAll("<!--", "<!-\\x2d");
  return `/${body}/${flags}`;
}

/** Words with which a comment gives orders to a compiler, a bundler or a linter. */
const DIRECTIVE =
  /@(?=ts-|license|preserve|jsx|internal|flow|vite-)|[@#](?=__[A-Z_]+__|\s*source(?:Mapping)?URL)|(?<=prettier|eslint|biome|lint)-(?=ignore|disable)/g;

export function lineComment(text: string): string {
  const printable = withoutMarkup(text.replace(UNPRINTABLE, codeUnits));
  return `// ${printable.replace(DIRECTIVE, codeUnits)}`.trimEnd();
}

export function isIdentifier(text: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(text);
}

/** What no variable of a module can be called. */
export const RESERVED_WORDS = `
  arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new
  null package private protected public return static super switch this throw true try typeof
  undefined var void while with yield`
  .trim()
  .split(/\s+/);

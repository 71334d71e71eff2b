// Type-checks all of a rulebook's expressions as one small program.
import type { ts } from "ts-morph";
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import type { Expression } from "../../policy/expression.js";
import type { ValueType } from "../../policy/value-type.js";
import { LIBRARY, typeText } from "./declarations.js";
import { checkSyntax } from "./syntax.js";
import { TreeBuilder } from "./tree.js";
import { faultOfDiagnostic } from "./type-faults.js";
import { ExpressionFault, loadTypeScript, type TypeScript } from "./typescript.js";

/** A field, a constant or a table, whose type is known; or an expression, which has a name if it is a fact. */
export type Statement = { name: string; type: ValueType } | Unchecked;

export interface Unchecked {
  name?: string;
  text: string;
  at: ValuePath;
}

export interface Checked {
  /** Complete only if there is no problem. */
  trees: Map<Unchecked, Expression>;
  problems: Problem[];
}

/** That a name such as `package` is reserved in strict mode. A module gives those other names. */
const RESERVED_IN_STRICT_MODE = [1100, 1210, 1212, 1213, 1214, 1215];

export function checkExpressions(statements: Statement[]): Checked {
  const checked: Checked = { trees: new Map(), problems: [] };
  if (!statements.some((one) => "text" in one)) return checked;
  const ts = loadTypeScript();
  const attempt = ({ at }: Unchecked, work: () => void): boolean => {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof ExpressionFault)) throw error;
      const { code, message, offset, hint } = error;
      checked.problems.push({ code, message, at, offset, hint });
      return false;
    }
  };

  const names = statements.flatMap(({ name }) =>
    name !== undefined && isUsableName(ts, name) ? name : [],
  );
  let text = "export {};\n";
  const starts = new Map<Unchecked, number>();
  let declared = 0;
  for (const one of statements) {
    const [known, later] = [names.slice(0, declared), names.slice(declared)];
    const isNamed = later.length > 0 && one.name === later[0];
    if (isNamed) declared++;
    if (
      "text" in one &&
      attempt(one, () => {
        checkSyntax(ts, one.text, { known, later });
      })
    ) {
      text += isNamed ? `const ${String(one.name)} = $fact((` : "$fact((";
      starts.set(one, text.length);
      text += `${one.text}\n));\n`;
    } else if (isNamed) {
      // After a fault in a fact, `any` keeps its users from further complaints.
      text += `declare const ${String(one.name)}: ${"type" in one ? typeText(one.type) : "any"};\n`;
    }
  }

  const { program, file } = programOf(ts, text);
  const diagnostics = program
    .getSemanticDiagnostics(file)
    .filter(({ code }) => !RESERVED_IN_STRICT_MODE.includes(code));
  for (const [one, start] of starts) {
    const own = diagnostics.find(
      ({ start: at = 0 }) => start <= at && at <= start + one.text.length,
    );
    attempt(one, () => {
      if (own) throw faultOfDiagnostic(ts, own, start, program.getTypeChecker());
    });
  }
  if (checked.problems.length > 0) return checked;
  for (const [one, start] of starts) {
    const builder = new TreeBuilder(ts, program.getTypeChecker(), start);
    attempt(one, () => checked.trees.set(one, builder.treeOf(bracketBefore(ts, file, start))));
  }
  return checked;
}

/** Other fields, such as `x-y` and `class`, can be tested only in Decide's way or in a table. */
function isUsableName(ts: TypeScript, name: string): boolean {
  const kind = ts.createScanner(ts.ScriptTarget.ES2022, false, undefined, name).scan();
  const isReserved =
    kind >= ts.SyntaxKind.FirstReservedWord && kind <= ts.SyntaxKind.LastReservedWord;
  return (
    /^[A-Za-z_]\w*$/.test(name) &&
    !isReserved &&
    !["arguments", "await", "let", "yield", "undefined"].includes(name)
  );
}

function programOf(ts: TypeScript, text: string): { program: ts.Program; file: ts.SourceFile } {
  const parsed = (name: string, code: string) =>
    ts.createSourceFile(name, code, ts.ScriptTarget.ES2022, true);
  const file = parsed("/rulebook.ts", text);
  const files = [parsed("/library.d.ts", LIBRARY), file];
  const host: ts.CompilerHost = {
    getSourceFile: (name) => files.find(({ fileName }) => fileName === name),
    fileExists: (name) => files.some(({ fileName }) => fileName === name),
    readFile: () => undefined,
    writeFile: () => undefined,
    getDefaultLibFileName: () => "",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  };
  const options = { strict: true, noLib: true, types: [], target: ts.ScriptTarget.ES2022 };
  return {
    program: ts.createProgram(
      files.map(({ fileName }) => fileName),
      options,
      host,
    ),
    file,
  };
}

function bracketBefore(ts: TypeScript, node: ts.Node, start: number): ts.Expression {
  if (ts.isParenthesizedExpression(node)) return node;
  const inner = node.forEachChild((child) => (child.end > start ? child : undefined));
  return bracketBefore(ts, inner as ts.Node, start);
}

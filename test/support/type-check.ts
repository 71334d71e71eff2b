import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";

/** What the strictest `tsc` says about files, given as an object from names to texts. */
export function typeErrors(files, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "policyc-types-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const program = ts.createProgram(
    Object.keys(files).map((name) => join(folder, name)),
    {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.NodeNext,
      lib: ["lib.es2022.d.ts", "lib.webworker.d.ts"],
      types: [],
      skipDefaultLibCheck: true,
      noEmit: true,
      strict: true,
      noUncheckedIndexedAccess: true,
      exactOptionalPropertyTypes: true,
      noPropertyAccessFromIndexSignature: true,
      noUnusedLocals: true,
      noUnusedParameters: true,
      noImplicitReturns: true,
      erasableSyntaxOnly: true,
      allowUnreachableCode: false,
      ...options,
    },
  );
  const errors = ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    const line = file?.text.split("\n")[file.getLineAndCharacterOfPosition(start).line];
    const name = file?.fileName.slice(folder.length + 1);
    return `${name}: ${ts.flattenDiagnosticMessageText(messageText, " ")} ${line?.trim()}`;
  });
  rmSync(folder, { recursive: true });
  return errors;
}

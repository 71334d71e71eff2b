import { ts } from "ts-morph";

/** TypeScript's printer drops blank lines, so they go through it as this comment. */
const BLANK_LINE = "/*~*/";

export function withoutTypes(text: string): string {
  const { outputText } = ts.transpileModule(text.replaceAll("\n\n", `\n${BLANK_LINE}\n`), {
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve,
      moduleDetection: ts.ModuleDetectionKind.Force,
      newLine: ts.NewLineKind.LineFeed,
      verbatimModuleSyntax: true,
    },
  });
  // A module is strict already, and this text may land in the middle of one.
  return outputText.replace(/^"use strict";\n/, "").replace(/^ *\/\*~\*\/$/gm, "");
}

import babel from "prettier/plugins/babel";
import estree from "prettier/plugins/estree";
import { format } from "prettier/standalone";
import { ts } from "ts-morph";

export type Target = "ts" | "js";

/** TypeScript's printer drops blank lines, so they go through it as this comment. */
const BLANK_LINE = "/*~*/";

/** Turns top-level TypeScript declarations into formatted text for the target. */
export async function print(declarations: string[], target: Target): Promise<string> {
  if (declarations.length === 0) return "";
  const text = declarations.join("\n\n");
  // The standalone formatter reads no config file, so the user's folder cannot change the output.
  return format(target === "js" ? withoutTypes(text) : text, {
    parser: target === "js" ? "babel" : "babel-ts",
    plugins: [babel, estree],
    printWidth: 100,
  });
}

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

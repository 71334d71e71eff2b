import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** The folders of `src/` that each may import. Any may import `policy/`, and `cli/` any. */
const REVIEW = ["analysis", "diagnostics", "explain", "interpreter", "ir", "load", "lower"];
const MAY_IMPORT = {
  policy: [],
  diagnostics: [],
  load: ["diagnostics"],
  ir: [],
  lower: ["ir"],
  optimise: ["ir"],
  emit: ["ir"],
  interpreter: [],
  analysis: ["interpreter", "ir", "lower"],
  "review/explain": REVIEW,
  "review/check": REVIEW,
  "review/diff": REVIEW,
  "review/verify": REVIEW,
  "review/cases": [...REVIEW, "check"],
  "review/suggest": [...REVIEW, "check"],
  "review/report": [...REVIEW, "cases", "check", "diff", "emit"],
  hosts: ["emit"],
  project: ["diagnostics", "hosts", "load"],
  import: ["diagnostics", "load"],
  requests: ["diagnostics", "interpreter", "load"],
  plugins: ["diagnostics", "compile", "load"],
};

const forbidImports = (files, regex) => ({
  files: [files],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ regex, message: "Imports follow the arrows in docs/architecture.md." }] },
    ],
  },
});

const importDirection = Object.entries(MAY_IMPORT).flatMap(([folder, others]) => {
  const allowed = [...others, "policy", "package-path", "templates"].join("|");
  const leaving = (depth) => `^(?:\\.\\./){${depth},}(?!(?:${allowed})[/.])\\w`;
  // From a subfolder, one `../` stays within the folder.
  return [
    forbidImports(`src/${folder}/*.ts`, leaving(1)),
    forbidImports(`src/${folder}/*/**/*.ts`, leaving(2)),
  ];
});

export default defineConfig(
  globalIgnores(["dist", "coverage", "**/generated", "golden/*/module.*"]),
  { languageOptions: { globals: globals.node } },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["src/**/*.ts", "templates/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    // The templates get no such leave, since they end up under our users' linters.
    files: ["src/**/*.ts"],
    rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
  },
  importDirection,
  forbidImports("src/*.ts", "^\\./(?:cli|plugins)/"),
  forbidImports("templates/**/*.ts", "/src/"),
);

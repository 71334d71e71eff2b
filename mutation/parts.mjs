// What to mutate, and the quick tests that should notice. A compiled module carries a built copy
// of the templates, so only tests that import them, or use the interpreter, can.
const PARTS = {
  bash: {
    files: ["templates/shell/bash/{parse,words,quotes}.ts"],
    tests: ["test/shell/bash-{grammar,words}.test.ts"],
  },
  powershell: {
    files: ["templates/shell/powershell/commands.ts"],
    tests: ["test/shell/powershell.test.ts"],
  },
  effects: {
    files: ["templates/effects/{invocation,options,uses}.ts"],
    tests: ["test/programs/examples.test.ts", "test/effects/*.test.ts"],
  },
};

export const PART = PARTS[process.env.PART ?? "bash"];

// What to mutate, and the quick tests that should notice. A compiled module carries a built copy
// of the templates, so only tests that import them, or use the interpreter, can.
const PARTS = {
  parsers: { files: ["templates/shell/**/*.ts"], tests: ["test/shell/*.test.ts"] },
  effects: {
    files: ["templates/effects/{invocation,options,uses,sed-script,awk-script}.ts"],
    tests: ["test/programs/examples.test.ts", "test/effects/*.test.ts"],
  },
};

export const PART = PARTS[process.env.PART ?? "parsers"];

#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { PolicyError } from "../diagnostics/policy-error.js";
import { counted, printable } from "../diagnostics/wording.js";
import { addCheck } from "./check.js";
import { addCompile } from "./compile.js";
import { addDiff } from "./diff.js";
import { addEval } from "./eval.js";
import { EXIT, Failure, failureOf } from "./failure.js";
import { addReport } from "./report.js";
import { addTest } from "./test.js";
import { addVerify } from "./verify.js";
import { warn } from "./write.js";

const { version } = createRequire(import.meta.url)("policyc/package.json") as { version: string };

const program = new Command("policyc")
  .description("Compiles agent rule files and Decide v1 rulebooks to standalone decision modules.")
  .version(version)
  .showHelpAfterError("(add --help to see the usage)")
  .addHelpText(
    "after",
    "\nExit codes: 0 success, 1 a finding, 2 wrong usage or an unreadable file.",
  )
  .exitOverride();
for (const add of [addCompile, addEval, addCheck, addTest, addDiff, addVerify, addReport])
  add(program);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has what it wanted.
  process.exit(
    error.code === "EPIPE" ? process.exitCode : report(failureOf("write stdout", error)),
  );
});

await program.parseAsync().catch((error: unknown) => (process.exitCode = report(error)));

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
  if (error instanceof PolicyError) {
    const errors = error.diagnostics.filter(({ severity }) => severity === "error");
    warn(`${error.message}\n\n${counted(errors.length, "error")}`);
    return EXIT.finding;
  }
  const message = error instanceof Failure ? error.message : `internal error: ${String(error)}`;
  warn(`policyc: ${printable(message)}`);
  return EXIT.usage;
}

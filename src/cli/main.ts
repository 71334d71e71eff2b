#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { addCheck } from "./check.js";
import { addCompile } from "./compile.js";
import { addDiff } from "./diff.js";
import { addEval } from "./eval.js";
import { addImport } from "./import.js";
import { addInit } from "./init.js";
import { addInstall } from "./install.js";
import { report } from "./outcome.js";
import { addPacks } from "./packs.js";
import { addReport } from "./report.js";
import { addRequest } from "./request.js";
import { print, surviveStreamErrors } from "./streams.js";
import { addSuggest } from "./suggest.js";
import { addTest } from "./test.js";
import { addVerify } from "./verify.js";

const { version } = createRequire(import.meta.url)("policyc/package.json") as { version: string };

const program = new Command("policyc")
  .description("Compiles agent rule files and Decide v1 rulebooks to standalone decision modules.")
  .version(version)
  .showHelpAfterError("(add --help to see the usage)")
  .addHelpText(
    "after",
    "\nExit codes: 0 success, 1 a finding, 2 wrong usage or an unreadable file.",
  )
  .configureOutput({ writeOut: (text) => void print(text) })
  .exitOverride();
for (const add of [
  addCompile,
  addEval,
  addCheck,
  addTest,
  addDiff,
  addVerify,
  addReport,
  addRequest,
  addInit,
  addInstall,
  addPacks,
  addImport,
  addSuggest,
])
  add(program);

surviveStreamErrors();
await program.parseAsync().catch(report);

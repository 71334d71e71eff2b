import { extname } from "node:path";
import { Option, type Command } from "commander";
import { compilePolicy, type CompileOptions } from "../compile.js";
import { Failure } from "./failure.js";
import { examples, FILES_HELP, loadFiles, policyCommand } from "./options.js";
import { progressLine } from "./progress.js";
import { reportStale } from "./stale.js";
import { print, warn, writeOutputs, type Output } from "./write.js";

interface Flags extends CompileOptions {
  output?: string;
  check?: boolean;
}

const TARGETS: Record<string, "ts" | "js"> = {
  ".ts": "ts",
  ".mts": "ts",
  ".js": "js",
  ".mjs": "js",
};

export function addCompile(program: Command): void {
  policyCommand(program, "compile")
    .description("turn a policy into a module that has no dependencies")
    .argument("<files...>", FILES_HELP)
    .option(
      "-o, --output <file>",
      "a .ts or .mts file, or a .js or .mjs file to get its types beside it",
    )
    .addOption(
      new Option("--target <language>", "default: by the output's extension, or else ts").choices([
        "ts",
        "js",
      ]),
    )
    .option("--check", "write nothing, and fail with a diff if the output is stale")
    .addHelpText(
      "after",
      examples(
        "compile agent.rules.yaml -o src/policy.ts",
        "compile project.rules.yaml team.rules.yaml -o policy.mjs",
        "compile refunds.rulebook.json -o src/refunds.ts --check",
      ),
    )
    .action(compileFiles);
}

async function compileFiles(files: string[], flags: Flags): Promise<void> {
  const { output, check } = flags;
  if (check && output === undefined)
    throw new Failure("--check needs -o, the file to compare with");
  const target = targetOf(flags);
  const progress = progressLine();
  const { policy } = await loadFiles(files, flags);
  const { code, declarations } = await compilePolicy(policy, target, progress.show).finally(
    progress.clear,
  );
  if (
    policy.kind === "rules" &&
    !policy.hardened &&
    (await import("../check/check.js")).isBypassable(policy)
  ) {
    warn(
      "note: in exact mode these rules can be bypassed; `policyc check` shows how, and --hardened closes the gaps",
    );
  }
  if (output === undefined) return print(code);

  const outputs: Output[] = [{ path: output, text: code }];
  if (declarations !== undefined) {
    const path = `${output.replace(/\.m?js$/, "")}.d.${output.endsWith(".mjs") ? "mts" : "ts"}`;
    outputs.push({ path, text: declarations });
  }
  await (check ? reportStale(outputs) : writeOutputs(outputs, files));
}

function targetOf({ output, target }: Flags): "ts" | "js" {
  if (output === undefined) return target ?? "ts";
  if (/\.c[jt]s$/.test(output)) throw new Failure(`${output}: modules are ESM; use .mjs or .mts`);
  const implied = TARGETS[extname(output)];
  if (implied && target && implied !== target) {
    throw new Failure(`--target ${target} does not fit the extension of ${output}`);
  }
  const chosen = implied ?? target;
  if (chosen) return chosen;
  throw new Failure(`${output}: end the name in .ts, .mts, .js or .mjs, or give --target`);
}

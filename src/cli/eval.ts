import { Option, type Command } from "commander";
import { explain } from "../review/explain/explain.js";
import { explanationText } from "../review/explain/text.js";
import { interpretPolicy } from "../interpreter/interpreter.js";
import { isTablePath } from "../load/tables/table-files.js";
import type { Call, Connection, PolicyModule } from "../policy/module.js";
import type { FileOptions } from "../policy/source.js";
import { Failure } from "./failure.js";
import { inputsInTable } from "./inputs.js";
import { readChecked } from "./log.js";
import { examples, FILES_HELP, loadFiles, policyCommand } from "./options.js";
import { readSource } from "./read.js";
import { canPrint, print } from "./streams.js";

interface Flags extends FileOptions {
  input: string;
  connection?: boolean;
  record?: boolean;
  explain?: boolean;
  format?: "text" | "json";
}

export function addEval(program: Command): void {
  policyCommand(program, "eval")
    .description("decide inputs, and print one line of JSON for each")
    .argument("<files...>", FILES_HELP)
    .requiredOption(
      "-i, --input <file>",
      "JSON, JSON Lines, a hook's log or, for a rulebook, CSV; - for standard input",
    )
    .option("--connection", "the inputs are a proxy's connections, not tool calls")
    .option("--record", "print a rulebook's audit records, with their hashes")
    .addOption(
      new Option("--explain", "show the facts, and why each earlier rule did not match").conflicts(
        "record",
      ),
    )
    .addOption(
      new Option("--format <format>", "how to print explanations; default: text").choices([
        "text",
        "json",
      ]),
    )
    .addHelpText(
      "after",
      examples(
        "eval agent.rules.yaml --input calls.jsonl",
        "eval fees.rulebook.yaml --input orders.csv",
        "eval refunds.rulebook.json --input - --record",
      ),
    )
    .action(evalFiles);
}

async function evalFiles(files: string[], flags: Flags): Promise<void> {
  const loaded = await loadFiles(files, flags);
  const { policy } = loaded;
  const decide = functionOf(interpretPolicy(policy), flags);
  const shape = policy.kind === "rulebook" ? "facts" : flags.connection ? "connection" : "call";
  const answerTo = async (input: unknown) => {
    if (!flags.explain) return JSON.stringify(await decide(input));
    const explanation = explain(policy, input, flags.connection);
    return flags.format === "json"
      ? JSON.stringify(explanation)
      : `${explanationText(explanation, loaded)}\n`;
  };
  const inputs = isTablePath(flags.input)
    ? inputsInTable(await readSource(flags.input), [policy])
    : readChecked(flags.input, shape);
  for await (const input of inputs) {
    try {
      await print(`${await answerTo(input.value)}\n`);
    } catch (error) {
      throw error instanceof RangeError ? new Failure(`${input.place}: ${error.message}`) : error;
    }
    if (!canPrint()) return;
  }
}

function functionOf(module: PolicyModule, flags: Flags): (input: unknown) => unknown {
  if ("record" in module) {
    if (flags.connection) throw new Failure("--connection is for rule files, not rulebooks");
    return flags.record ? module.record : module.decide;
  }
  if (flags.record) throw new Failure("--record is for rulebooks, not rule files");
  if (flags.connection) return (input) => module.decideConnection(input as Connection);
  return (input) => module.decide(input as Call);
}

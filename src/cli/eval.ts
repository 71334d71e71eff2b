import type { Command } from "commander";
import { interpretPolicy } from "../interpreter/interpreter.js";
import type { Call, Connection, PolicyModule } from "../policy/module.js";
import type { Options } from "../policy/source.js";
import { Failure } from "./failure.js";
import { checkInput } from "./input-shape.js";
import { readInputs } from "./inputs.js";
import { examples, FILES_HELP, loadFiles, policyCommand } from "./options.js";
import { print } from "./write.js";

interface Flags extends Options {
  input: string;
  connection?: boolean;
  record?: boolean;
}

export function addEval(program: Command): void {
  policyCommand(program, "eval")
    .description("decide inputs, and print one line of JSON for each")
    .argument("<files...>", FILES_HELP)
    .requiredOption("-i, --input <file>", "JSON or JSON Lines; - for standard input")
    .option("--connection", "the inputs are a proxy's connections, not tool calls")
    .option("--record", "print a rulebook's audit records, with their hashes")
    .addHelpText(
      "after",
      examples(
        "eval agent.rules.yaml --input calls.jsonl",
        "eval refunds.rulebook.json --input - --record",
      ),
    )
    .action(evalFiles);
}

async function evalFiles(files: string[], flags: Flags): Promise<void> {
  const { policy } = await loadFiles(files, flags);
  const decide = functionOf(interpretPolicy(policy), flags);
  const shape = policy.kind === "rulebook" ? "facts" : flags.connection ? "connection" : "call";
  for await (const input of readInputs(flags.input)) {
    checkInput(input, shape);
    try {
      await print(`${JSON.stringify(await decide(input.value))}\n`);
    } catch (error) {
      throw error instanceof RangeError ? new Failure(`${input.place}: ${error.message}`) : error;
    }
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

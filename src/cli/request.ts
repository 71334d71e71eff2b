import type { Command } from "commander";
import { cleanText } from "../policy/source.js";
import { fileStore } from "../requests/file-store.js";
import { handleRequest, StoreError } from "../requests/index.js";
import { attempt, EXIT, Failure } from "./failure.js";
import { parseInput } from "./inputs.js";
import { examples } from "./options.js";
import { readSource } from "./read.js";
import { uninterrupted } from "./signals.js";
import { print, warn } from "./streams.js";

export function addRequest(program: Command): void {
  program
    .command("request")
    .description("answer a Decide request, and remember the answer under its operation_id")
    .argument("<file>", "the request as JSON; - for standard input")
    .option("--store <directory>", "where answers are kept", ".policyc/operations")
    .addHelpText(
      "after",
      `\nPrints the body. A refusal or a conflict exits 1.\n${examples("request order-1042.json")}`,
    )
    .action(answerFile);
}

async function answerFile(file: string, { store }: { store: string }): Promise<void> {
  const { path, text } = await readSource(file);
  const { value } = parseInput(cleanText(text), path, 1);
  const { status, body } = await attempt(`store the answer in ${store}`, () =>
    uninterrupted(() => handleRequest(value, fileStore(store))).catch((error: unknown) => {
      throw error instanceof StoreError ? new Failure(`${store}: ${error.message}`) : error;
    }),
  );
  await print(`${JSON.stringify(body)}\n`);
  if (status === 200) return;
  warn(`${path}: refused with status ${status}`);
  process.exitCode = EXIT.finding;
}

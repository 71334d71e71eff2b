import { existsSync, lstatSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Command } from "commander";
import { coverageOf } from "../cases/coverage.js";
import { packagePath } from "../package-path.js";
import { Failure } from "./failure.js";
import { CONFIG_NAME } from "./jobs.js";
import { loadFiles } from "./options.js";
import { print } from "./streams.js";
import { writeOutputs } from "./write.js";

const STARTER = "agent.rules.yaml";
const ADOPTED = [".dsh/rules.yaml", STARTER];
const CASES = "agent.cases.yaml";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a config, a hardened starter policy and cases; no file is overwritten")
    .addHelpText("after", `\nAn existing ${ADOPTED.join(" or ")} is used in place of the starter.`)
    .action(init);
}

async function init(): Promise<void> {
  if (existsSync(CONFIG_NAME))
    throw new Failure(`${CONFIG_NAME} is already here, and is left as it is`);
  const starter = (name: string) => readFile(packagePath(`assets/starter/${name}`), "utf8");
  const adopted = ADOPTED.find((path) => existsSync(path));
  const files = new Map<string, string>();
  if (adopted) {
    const loaded = await loadFiles([adopted], { hardened: true });
    const { proposalsText } = await import("../cases/proposals.js");
    const proposals = proposalsText(coverageOf(loaded, []), loaded);
    files.set(
      CASES,
      `# What ${adopted} decides today, one case for each rule.\ncases:\n${proposals}`,
    );
  } else files.set(STARTER, await starter(STARTER)).set(CASES, await starter(CASES));
  const output =
    ["policy.mjs", "agent-policy.mjs"].find((path) => !existsSync(path)) ?? "policyc/policy.mjs";
  const config = (await starter(CONFIG_NAME))
    .replace(STARTER, adopted ?? STARTER)
    .replace("policy.mjs", output);

  // A link counts as a file, even if it leads nowhere.
  const outputs = [...files.set(CONFIG_NAME, config)].map(([path, text]) => ({
    path,
    text,
    exists: lstatSync(path, { throwIfNoEntry: false }) !== undefined,
  }));
  await writeOutputs(
    outputs.filter(({ exists }) => !exists),
    [],
  );
  for (const { path, exists } of outputs) await print(`${exists ? "kept " : "wrote"} ${path}\n`);
  if (adopted)
    await print(
      `uses  ${adopted}, hardened; \`policyc diff ${adopted} --to-hardened\` shows what that changes\n`,
    );
  await print("Next: policyc compile, policyc check and policyc test\n");
}

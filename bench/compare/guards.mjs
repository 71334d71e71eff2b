// Hardened mode with the packs, beside another guard that reads shell commands. The two have
// different rules, so only ours is checked against the interpreter. No command is run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertAgreement } from "../lib/agreement.mjs";
import { scratchDirectory } from "../lib/processes.mjs";
import { compile, interpret } from "../policyc.mjs";
import { workload } from "../workloads/index.mjs";
import { bundle } from "./bundle.mjs";
import { label } from "./measure.mjs";

const SOURCES = [{ path: "policy.yaml", text: "rules: [{ use: recommended }]" }];
const SAFETY_NET = `
  import { checkCommand } from "cc-safety-net/api";
  export const decide = ({ arguments: { command }, cwd }) => checkCommand({ command, cwd });
`;

/** From a file with a `command` on each JSON line, or else from the agent workload. */
function commandsFrom(file, seed) {
  const lines = file
    ? readFileSync(file, "utf8").trimEnd().split("\n")
    : workload("agent-25", seed).lines;
  return lines
    .map((line) => JSON.parse(line))
    .flatMap((row) => (row.arguments ?? row).command ?? []);
}

export async function prepareGuards(file, seed, quick) {
  const directory = scratchDirectory();
  // The other guard reads its settings from the home folder, and needs a `cwd` that exists.
  process.env.HOME = directory;
  const commands = commandsFrom(file, seed);
  const step = Math.ceil(commands.length / (quick ? 100 : 1000));
  const inputs = commands
    .filter((_, at) => at % step === 0)
    .map((command) => ({ tool: "bash", arguments: { command }, cwd: directory }));

  const engine = async (name, entry, ours) => {
    const bundled = await bundle({ entry }, join(directory, ours ? "ours" : "other"));
    return { ...bundled, label: name, ours, run: (await import(bundled.url)).decide };
  };
  const { code } = await compile(SOURCES, { hardened: true, target: "js" });
  const ours = await engine("policyc, hardened", code, true);
  const sample = inputs.slice(0, 100);
  const { decide } = interpret(SOURCES, { hardened: true });
  await assertAgreement(ours.label, ours.run, sample, sample.map(decide));

  const name = label({ name: "cc-safety-net", packageName: "cc-safety-net" });
  return {
    task: { title: "Shell commands, with the recommended packs", inputs },
    engines: [ours, await engine(name, SAFETY_NET, false)],
  };
}

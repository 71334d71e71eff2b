import { InvalidArgumentError, type Command } from "commander";
import type { RulePolicy } from "../policy/rule-file.js";
import type { Job } from "../project/config.js";
import type { Decide, LoggedCall } from "../review/suggest/replay.js";
import { Failure } from "./failure.js";
import { CONFIG_HELP, projectOf, type JobFlags } from "./jobs.js";
import { readChecked } from "./log.js";
import { compiledModule } from "./modules.js";
import { examples, loadFiles, policyCommand } from "./options.js";
import { labelOf } from "./read.js";
import { print } from "./streams.js";

interface Flags extends JobFlags {
  most: number;
}

export function addSuggest(program: Command): void {
  policyCommand(program, "suggest")
    .description("show which rules a log fires, and propose allow rules that would save prompts")
    .argument("<log>", "a hook's log, or calls as JSON Lines; - for standard input")
    .argument("[files...]", "rule files, read hardened; default: the config's policy for agents")
    .option("--config <file>", CONFIG_HELP)
    .option("--most <count>", "how many rules to propose at most", positiveCount, 10)
    .addHelpText("after", examples("suggest .policyc/log.jsonl"))
    .action(suggestRules);
}

function positiveCount(text: string): number {
  if (/^[1-9]\d?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a number from 1 to 99.");
}

async function suggestRules(log: string, files: string[], { most, ...flags }: Flags) {
  const job = jobForAgents((await projectOf(files, flags)).jobs);
  const { policy, ...loaded } = await loadFiles(job.files, { hardened: true, ...job });
  if (policy.kind !== "rules") throw new Failure("suggest needs rule files, not a rulebook");
  if (!policy.hardened) throw new Failure("suggest proposes rules that need hardened mode");
  const calls = await distinctCalls(log);
  const { suggest } = await import("../review/suggest/suggest.js");
  const { suggestionsText } = await import("../review/suggest/report.js");
  const rules = { ...loaded, policy };
  await print(suggestionsText(await suggest(rules, calls, most, compiledDecide), rules));
}

async function compiledDecide(policy: RulePolicy): Promise<Decide> {
  return (await compiledModule(policy)).decide as Decide;
}

/** The policy that writes the log or, failing that, is likeliest to. */
function jobForAgents(jobs: Job[]): Job {
  const likeliest = [
    jobs.filter(({ log, observe }) => log === true || observe === true),
    jobs.filter(({ hook, hooks }) => hook ?? hooks),
    jobs.filter(({ hardened }) => hardened),
    jobs,
  ].find(({ length }) => length > 0);
  const [job, ...others] = likeliest ?? [];
  if (job && others.every(({ files }) => files.join() === job.files.join())) return job;
  throw new Failure("the config has several policies, so name the rule files after the log");
}

async function distinctCalls(path: string): Promise<LoggedCall[]> {
  const calls = new Map<string, LoggedCall>();
  for await (const { value: call, entry } of readChecked(path, "call")) {
    const decision = entry?.decision;
    const key = JSON.stringify([call, decision]);
    calls.set(key, { call, decision, times: (calls.get(key)?.times ?? 0) + 1 });
  }
  if (calls.size === 0) throw new Failure(`${labelOf(path)}: the log has no calls`);
  return [...calls.values()];
}

import { existsSync } from "node:fs";
import { Argument, Option, type Command } from "commander";
import { PolicyError } from "../diagnostics/policy-error.js";
import { HOST_NAMES, type HostName } from "../hosts/hosts.js";
import { HOOKS_FOLDER } from "../hosts/scope.js";
import type { Source } from "../policy/source.js";
import { withHooksUnlisted } from "../project/add-hooks.js";
import { loadConfig, type Job } from "../project/config.js";
import { buildHooks } from "./build.js";
import { Failure } from "./failure.js";
import { carryOut, planned, type FilePlan, type PlannedFile } from "./install-files.js";
import { InstallRecord } from "./install-record.js";
import { planRenewal } from "./install-renewal.js";
import { siteOf, type Site, type SiteFlags } from "./install-site.js";
import { CONFIG_HELP, CONFIG_NAME } from "./jobs.js";
import { examples } from "./options.js";
import { readSource } from "./read.js";
import { print, warn } from "./streams.js";
import { planRemoval } from "./uninstall-plan.js";

export function addUninstall(program: Command): void {
  program
    .command("uninstall")
    .description("take out what `install` put in; the policy stays")
    .addArgument(new Argument("[hosts...]", "default: all").choices(HOST_NAMES))
    .addOption(
      new Option("--user", "your own hooks, which guard every project").conflicts("config"),
    )
    .option("--config <file>", CONFIG_HELP)
    .addHelpText("after", examples("uninstall", "uninstall gemini", "uninstall --user"))
    .action(async (hosts: HostName[], flags: SiteFlags) => {
      // Hooks whose config has been deleted must not be there to stay.
      const config = !flags.user && existsSync(HOOKS_FOLDER) ? CONFIG_NAME : undefined;
      const plan = await planUninstall(
        siteOf({ config, ...flags }),
        hosts.length > 0 ? hosts : HOST_NAMES,
      );
      if (plan.files.length === 0) await print("There is nothing to take out.\n");
      await carryOut(plan);
    });
}

async function planUninstall(site: Site, hosts: HostName[]): Promise<FilePlan> {
  const record = await InstallRecord.read(site);
  const keptFolders = record.keptFolders();
  const saved = existsSync(site.configFile) ? await readSource(site.configFile) : undefined;
  const before = saved ? jobsOf(saved) : [];
  const config = saved && withoutHosts(saved, before, hosts, record);
  const jobs = config ? jobsOf(config) : [];
  for (const { hook, output } of jobs) {
    if (output !== undefined && hosts.some((host) => host === hook))
      warn(
        `note: the config has \`hook: ${String(hook)}\`, so \`compile\` will write ${output} again`,
      );
  }
  const files: PlannedFile[] = await planRemoval(site, hosts, jobs, record, buildHooks);
  if (saved && config && config.text !== saved.text)
    files.push(planned(saved, config.text), ...(await planRenewal(jobs, files)));
  return {
    files: [...files, ...(await record.planned())].filter(({ state }) => state !== "current"),
    inputs: jobs.flatMap((job) => job.files),
    keptFolders,
  };
}

/** A policy whose files are gone, or whose package is, must not keep its hooks in place. */
function jobsOf(config: Source): Job[] {
  try {
    return loadConfig(config).jobs;
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    return loadConfig(config, { has: () => true, filesIn: () => [] }).jobs;
  }
}

function withoutHosts(
  config: Source,
  jobs: Job[],
  hosts: HostName[],
  record: InstallRecord,
): Source {
  // Among several policies, an empty list still says which ones a later install is to enforce.
  const keepsList =
    record.on(config.path)["found"] === "hooks" || jobs.filter(({ hooks }) => hooks).length > 1;
  let { text } = config;
  for (const { entry = 0, hooks = [] } of jobs) {
    if (!hooks.some((host) => hosts.includes(host))) continue;
    const edited = withHooksUnlisted(text, entry, hosts, keepsList);
    if (edited === undefined)
      throw new Failure(
        `${config.path}: the policy has an alias; take the hosts out of \`hooks\` first`,
      );
    text = edited;
  }
  return { ...config, text };
}

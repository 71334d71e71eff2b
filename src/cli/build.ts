// Compiles a job to the files that it has. It shows the job's warnings, and writes nothing.
import { basename, extname, join } from "node:path";
import { compileLayers, compilePolicy } from "../compile.js";
import { js } from "../emit/code.js";
import type { Emitted, Layout } from "../emit/emit.js";
import type { Companion } from "../emit/module-code.js";
import { ADAPTERS } from "../hosts/adapters.js";
import type { HostName } from "../hosts/hosts.js";
import { scriptPath } from "../hosts/scope.js";
import { settingsOfAll, type HookSettings } from "../hosts/script.js";
import {
  GIT_ATTRIBUTES,
  hostsFile,
  scriptFile,
  sharedModuleFile,
  startFile,
} from "../hosts/shared.js";
import type { Policy } from "../policy/policy.js";
import type { RulePolicy } from "../policy/rule-file.js";
import type { Source } from "../policy/source.js";
import type { Job } from "../project/config.js";
import { layersOf } from "../project/layers.js";
import { noteOnOutsideFiles } from "../project/outside-files.js";
import { Failure } from "./failure.js";
import { checkScriptPlace, hookSettingsOf, scriptOf } from "./hook.js";
import { recordsCode, sourcesOfHooks, sourcesOfScript } from "./hook-sources.js";
import { loadFiles } from "./options.js";
import { progressLine } from "./progress.js";
import { warn } from "./streams.js";
import { wayTo } from "./way.js";
import { checkGeneratedName, type Output } from "./write.js";

type Target = "ts" | "js" | "cjs";

export interface BuildJob extends Job {
  target?: Target;
  watch?: boolean;
}

const TARGETS: Record<string, Target> = {
  ".ts": "ts",
  ".mts": "ts",
  ".js": "js",
  ".mjs": "js",
  ".cjs": "cjs",
};

/** The job's module or standalone hook comes first. With no `output`, its path is empty. */
export async function buildOutput(job: BuildJob): Promise<{ policy: Policy; outputs: Output[] }> {
  const { output = "", hook } = job;
  checkGeneratedName(output);
  const target = hook ? hookTarget(job) : targetOf(job);
  const { policy, sources } = await policyOf(job, hook !== undefined);
  const runtimeFile = job.split && !hook ? runtimeFileOf(job.output) : undefined;
  const layout = {
    script: hook && scriptOf(hook, job, policy, sourcesOfScript(job, sources)),
    runtimeImport: runtimeFile?.specifier,
  };
  const { code, declarations, runtime } = await compiled(policy, target, layout);
  const outputs = withDeclarations(
    { path: output, text: code + noteOnOutsideFiles(job, sources) },
    declarations,
  );
  if (runtimeFile && runtime) outputs.push({ path: runtimeFile.path, text: runtime });
  return { policy, outputs };
}

export interface BuiltHooks {
  /** The job's own. */
  policy: Policy;
  /** The one copy of the policy and its fellow layers, and the module of each that is `shared`. */
  shared: Output[];
  scripts: Map<HostName, Output>;
}

interface Layer extends Sourced {
  job: BuildJob;
  settings: HookSettings;
}

/** Any layer of a hook stands for them all. */
export async function buildHooks(job: BuildJob): Promise<BuiltHooks> {
  const { root = ".", hooksFolder = "", scope = "project", layers: jobs = [job] } = job;
  const hosts = [...new Set(jobs.flatMap(({ hooks = [] }) => hooks))];
  const layers: Layer[] = [];
  for (const one of jobs) {
    const read = await policyOf(one, true);
    layers.push({ ...read, job: one, settings: hookSettingsOf(one.hooks ?? [], one, read.policy) });
  }
  const hasLayers = layers.length > 1;
  // An administrator's files are copied to other machines, where no source lies beside them.
  const sources = scope === "managed" ? undefined : sourcesOfHooks(job, hosts, hasLayers);
  const settings = { ...settingsOfAll(layers.map((layer) => layer.settings)), sources };
  const {
    code,
    runtime = "",
    companion = "",
    declarations,
  } = await compiledHooks(layers, hostsFile(hosts, settings, hasLayers), scope !== "managed");
  const observing = hosts.filter((host) => layersOf(jobs, host).every(({ observe }) => observe));
  const { emitCompanion } = await import("../emit/companion.js");
  const shared = Object.entries({
    ".gitattributes": GIT_ATTRIBUTES,
    "runtime.mjs": runtime,
    "policy.mjs":
      code + layers.map((layer) => noteOnOutsideFiles(layer.job, layer.sources)).join(""),
    "hosts.mjs": companion,
    "start.mjs": await emitCompanion(startFile(settings, observing, scope)),
  }).map(([name, text]) => ({ path: join(hooksFolder, name), text }));

  const scripts = new Map<HostName, Output>();
  for (const host of hosts) {
    const path = scriptPath(host, root, scope);
    scripts.set(host, {
      path,
      text: await emitCompanion(scriptFile(host, wayTo(hooksFolder, path), scope, root)),
    });
  }
  for (const { path } of [...shared, ...scripts.values()]) await checkScriptPlace(path);
  for (const [index, layer] of layers.entries()) {
    const { output } = layer.job;
    if (!layer.job.shared || output === undefined) continue;
    const file = sharedModuleFile(wayTo(hooksFolder, output), hasLayers ? index : undefined);
    const types = declarations ?? (await compilePolicy(layer.policy, "js")).declarations;
    shared.push(...withDeclarations({ path: output, text: await emitCompanion(file) }, types));
  }
  const { policy } = layers.find((layer) => layer.job.entry === job.entry) as Layer;
  return { policy, shared, scripts };
}

/** The fingerprints of the sources go with the rules, so that an edit changes no further file. */
async function compiledHooks(
  layers: Layer[],
  companion: Companion,
  hasSources: boolean,
): Promise<Emitted> {
  const runtimeImport = "./runtime.mjs";
  const recordsOf = ({ job, sources }: Layer) =>
    hasSources ? recordsCode(job, sources, job.root ?? ".") : js`[]`;
  const [first, second] = layers as [Layer, ...Layer[]];
  if (!second) {
    const emitted = await compiled(first.policy, "js", { runtimeImport, companion });
    const { print } = await import("../emit/print.js");
    const records = js`/** If one of these files is there and differs, the hooks ask. */\nexport const SOURCES = ${recordsOf(first)};`;
    return { ...emitted, code: `${emitted.code}\n${await print([records], "js")}` };
  }
  const named = layers.map((layer) => {
    const { job, policy, settings } = layer;
    return {
      name: job.name ?? "",
      policy: policy as RulePolicy,
      settings: js`hosts: ${job.hooks ?? []}, mode: ${settings.mode}, approves: ${settings.approves}, records: ${recordsOf(layer)}`,
    };
  });
  for (const { policy } of layers) await noteBypasses(policy);
  return compileLayers(named, runtimeImport, companion);
}

interface Sourced {
  policy: Policy;
  /** Its rule files and program files. */
  sources: Source[];
}

async function policyOf(job: BuildJob, isHook: boolean): Promise<Sourced> {
  const { policy, diagnostics, sources, programFiles } = await loadFiles(job.files, {
    ...job,
    hardened: job.hardened ?? isHook,
  });
  // An editor empties a file before it fills it, and nobody is asked before a watcher writes.
  const empty = job.watch && diagnostics.find(({ code }) => code === "empty-file");
  if (empty) throw new Failure(`--watch does not compile while ${empty.path} is empty`);
  return { policy, sources: [...sources, ...programFiles] };
}

async function compiled(policy: Policy, target: Target, layout: Layout): Promise<Emitted> {
  const progress = progressLine();
  const emitted = await compilePolicy(policy, target, progress.show, layout).finally(
    progress.clear,
  );
  await noteBypasses(policy);
  return emitted;
}

async function noteBypasses(policy: Policy): Promise<void> {
  if (
    policy.kind === "rules" &&
    !policy.hardened &&
    (await import("../review/check/bypass.js")).isBypassable(policy)
  ) {
    warn(
      "note: in exact mode these rules can be bypassed; `policyc check` shows how, and --hardened closes the gaps",
    );
  }
}

function withDeclarations(module: Output, text: string | undefined): Output[] {
  const path = module.path.replace(/(?:\.([mc]?)js)?$/, ".d.$1ts");
  return text === undefined ? [module] : [module, { path, text }];
}

/** `policy.ts` has `policy.runtime.ts` beside it, and imports it as TypeScript wants: by `.js`. */
function runtimeFileOf(output: string | undefined): { path: string; specifier: string } {
  if (output === undefined) throw new Failure("--split needs -o, since it writes two files");
  const path = runtimePathOf(output);
  const name = encodeURIComponent(basename(path)).replace(/\.(m?)ts$/, ".$1js");
  return { path, specifier: `./${path.endsWith(".cjs") ? basename(path) : name}` };
}

export function runtimePathOf(output: string): string {
  return output.replace(/(\.[mc]?[jt]s)?$/, ".runtime$1");
}

function hookTarget({ hook, output = ".mjs", target = "js" }: BuildJob): Target {
  // A plugin's host loads it in its own way, and looks only for .js and .ts files.
  const isPlugin = hook !== undefined && ADAPTERS[hook].kind === "plugin";
  const isModule = output.endsWith(".mjs") || (isPlugin && output.endsWith(".js"));
  if (isModule && target === "js") return target;
  throw new Failure("a hook is a .mjs file, so that Node runs it as a module wherever it is");
}

function targetOf({ output, target }: BuildJob): Target {
  if (output === undefined) return target ?? "ts";
  if (output.endsWith(".cts")) throw new Failure(`${output}: use .cjs, which comes with its types`);
  const implied = TARGETS[extname(output)];
  if (implied && target && implied !== target) {
    throw new Failure(`--target ${target} does not fit the extension of ${output}`);
  }
  const chosen = implied ?? target;
  if (chosen) return chosen;
  throw new Failure(`${output}: end the name in .ts, .mts, .js, .mjs or .cjs, or give --target`);
}

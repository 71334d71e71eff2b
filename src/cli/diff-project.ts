// `diff --base`: every policy of the config, against the config as it was in a git revision.
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { placeText } from "../diagnostics/format.js";
import { PolicyError } from "../diagnostics/policy-error.js";
import { diffPolicies } from "../review/diff/diff.js";
import { impactOf, type Impact } from "../review/diff/impact.js";
import { pairUp } from "../review/diff/pairing.js";
import { reviewOf, type PolicyReport, type PolicyReview } from "../review/diff/project.js";
import type { Replay } from "../review/diff/replay.js";
import type { Side } from "../review/diff/types.js";
import { loadPolicy, type Loaded } from "../load/load.js";
import { withTables } from "../load/tables/table-files.js";
import { needsSteps } from "../policy/hardened.js";
import type { RulePolicy } from "../policy/rule-file.js";
import { cleanText, type FileOptions, type Options, type Source } from "../policy/source.js";
import { loadConfig, type Job } from "../project/config.js";
import { DISK } from "../project/globs.js";
import { hostsOf } from "../project/layers.js";
import { Base } from "./diff-base.js";
import { configPath } from "./jobs.js";
import { report } from "./outcome.js";
import { readSource, readSources } from "./read.js";
import { replayCases, replayLog, type ReplayFlags } from "./replay.js";
import { Revision } from "./revisions.js";

/** A policy of the config, on one side. */
interface Version extends Pick<Job, "files" | "output"> {
  job: Job;
  /** Its files, and then its tables and program files, under the config's names for them. */
  sources: Source[];
  texts: string[];
  /** Why these may not be the texts that it had. */
  whyUnknown?: string | undefined;
  options: Options;
  loaded: Loaded | PolicyError;
}

/** A policy's two sides or, where they cannot be compared, the reason. */
type Pairing = Pick<PolicyReport, "files" | "status"> & { aside?: Aside } & (
    | { sides: Record<Side, Loaded>; cases?: string | undefined }
    | Required<Pick<PolicyReport, "impact" | "problems">>
  );

/** What has changed beside a policy's rules. */
interface Aside {
  loosenings: string[];
  unknowns: string[];
}

export async function diffProject(
  base: string,
  flags: FileOptions & ReplayFlags & { config?: string },
): Promise<PolicyReview[]> {
  const pairings = await pairingsWith(base, flags);
  const compared = pairings.filter((pairing) => "sides" in pairing);
  const sides = compared.map(({ sides }) => sides);
  const replays = await replayLog(sides, flags);
  return Promise.all(
    pairings.map(async (pairing) => {
      const { aside, ...report } = pairing;
      const replay = replays[compared.findIndex((one) => one === pairing)];
      return withAside("sides" in report ? await review(report, replay, flags) : { report }, aside);
    }),
  );
}

async function review(
  { files, status, sides, cases: path }: Extract<Pairing, { sides: unknown }>,
  replay: Replay | undefined,
  flags: ReplayFlags,
): Promise<PolicyReview> {
  if (status === "unchanged") return { report: { files, status, impact: "equivalent" } };
  const diff = {
    ...diffPolicies(sides.before.policy, sides.after.policy),
    ...(replay && { replay }),
  };
  const cases = status === "edited" && path && (await replayCases(path, sides, flags));
  return reviewOf({ files, status, diff, ...(cases && { cases }) }, sides);
}

function withAside({ report, ...rest }: PolicyReview, aside: Aside | undefined): PolicyReview {
  const lines = [...(aside?.loosenings ?? []), ...(aside?.unknowns ?? [])];
  if (lines.length === 0 || report.impact === "invalid") return { report, ...rest };
  const impact: Impact =
    aside?.loosenings.length || report.impact === "loosens" ? "loosens" : "unknown";
  return {
    report: { ...report, impact, problems: [...(report.problems ?? []), ...lines] },
    ...rest,
  };
}

async function pairingsWith(
  base: string,
  flags: FileOptions & { config?: string },
): Promise<Pairing[]> {
  const [path, revision] = [configPath(flags.config), new Revision(base)];
  const tree = new Base(revision, dirname(path));
  const versionOf = async (job: Job, from: Pick<Base, "has" | "read">): Promise<Version> => {
    const { patternMode, caseInsensitivePaths, hardened, sourceGlobs } = { ...job, ...flags };
    const readAll = (paths: string[]) => Promise.all(paths.map((one) => from.read(one)));
    const sources = await withTables(await readAll(job.files), (table) =>
      from.has(table) ? from.read(table) : undefined,
    );
    const programs = await (flags.programs
      ? readSources(flags.programs)
      : readAll(job.programs ?? []));
    const options = { patternMode, caseInsensitivePaths, hardened, sourceGlobs };
    const loaded = orPolicyError(() => loadPolicy(sources, { ...options, programs }));
    const texts = [...sources, ...programs].map(({ text }) => cleanText(text));
    const named = [...sources, ...(flags.programs ? [] : programs)].map((one, index) => ({
      path: one.file ?? one.path,
      text: texts[index] ?? "",
    }));
    return { ...job, job, sources: named, texts, options, loaded };
  };
  const { jobs } = loadConfig(await readSource(path));
  const currents = await Promise.all(
    jobs.map((job) => versionOf(job, { ...DISK, read: readSource })),
  );
  const oldJobs = revision.has(path)
    ? orPolicyError(() => loadConfig({ ...revision.read(path), path }, tree).jobs)
    : [];
  if (oldJobs instanceof PolicyError)
    return currents.map((current) =>
      pairingOf({ ...current, texts: [], loaded: oldJobs }, current),
    );

  const olds = await Promise.all(
    oldJobs.map(async (job) => {
      const version = await versionOf(job, tree);
      return { ...version, whyUnknown: tree.whyUnknown(job, version.sources) };
    }),
  );
  return Promise.all(
    pairUp(olds, currents, LIKENESSES).map(async ({ before, after }) => ({
      ...pairingOf(before, after),
      ...(before && after && { aside: await asideOf(before, after, olds, tree) }),
    })),
  );
}

async function asideOf(
  old: Version,
  current: Version,
  olds: Version[],
  base: Base,
): Promise<Aside> {
  const oldJobs = olds.map(({ job }) => job);
  const impact = impactInHooks(old, current);
  const mode = "as its hooks read it, which is hardened where the config does not say";
  return {
    loosenings: [
      ...hookLoosenings(old.job, current, oldJobs),
      ...(impact === "loosens" ? [`it loosens ${mode}`] : []),
    ],
    unknowns: [
      ...(impact === "unknown" ? [`it may loosen ${mode}`] : []),
      ...(await upgradeOf(old, olds, base)),
    ],
  };
}

/** With no `hardened`, a module is exact, and is what the report compares. Its hooks are hardened. */
function impactInHooks(old: Version, current: Version): Impact | undefined {
  const sides = [old, current];
  const isCompared = sides.every(({ options }) => options.hardened !== undefined);
  if (isCompared || sides.some(({ job }) => !job.hooks?.length)) return undefined;
  const [[before], [after]] = [asBuilt(old), asBuilt(current)];
  if (!before || !after || isDeepStrictEqual(before, after)) return undefined;
  return impactOf(diffPolicies(before, after));
}

/** The same rules guard less if they leave a hook, and allow more if they join one. */
function hookLoosenings(old: Job, { job, loaded }: Version, oldJobs: Job[]): string[] {
  const enforced = (one: Job) => (one.observe ? [] : hostsOf(one));
  const approved = (one: Job) => (one.approve === false ? [] : enforced(one));
  const policy = loaded instanceof PolicyError ? undefined : loaded.policy;
  const allows = policy?.kind === "rules" && policy.rules.some(({ action }) => action === "allow");
  const left = enforced(old).filter((host) => !enforced(job).includes(host));
  const joined = approved(job).filter(
    (host) => allows && !approved(old).includes(host) && oldJobs.flatMap(enforced).includes(host),
  );
  return [
    ...(left.length > 0 ? [`it is no longer enforced for ${left.join(", ")}`] : []),
    ...(joined.length > 0 ? [`its allows now count for ${joined.join(", ")}`] : []),
  ];
}

/** Both sides are read with this policyc's packs and programs, and the base may have had others. */
async function upgradeOf(old: Version, olds: Version[], base: Base): Promise<string[]> {
  const [policy] = asBuilt(old);
  if (!policy || !needsSteps(policy)) return [];
  const generated = base.generatedFor(old.job);
  if (generated === "") {
    const manifest = await base.manifestWithUpgrade();
    return manifest
      ? [`${manifest} names another policyc, and the base has no generated file to compare with`]
      : [];
  }
  const fellows = olds.filter(
    (one) => one === old || old.job.layers?.some(({ entry }) => entry === one.job.entry),
  );
  const { changesSinceBuild } = await import("./built-with.js");
  return changesSinceBuild(generated, policy, fellows.flatMap(asBuilt));
}

/** As `compile` read it, whatever this command's flags say. None if it is no valid policy of rule files. */
function asBuilt({ job, sources }: Version): RulePolicy[] {
  const [files, programs] = [sources.slice(0, job.files.length), sources.slice(job.files.length)];
  const hardened = job.hardened ?? !!job.hooks?.length;
  const loaded = orPolicyError(() => loadPolicy(files, { ...job, hardened, programs }));
  return loaded instanceof PolicyError || loaded.policy.kind !== "rules" ? [] : [loaded.policy];
}

/** A policy that is moved or renamed is still compared with what it was. */
const LIKENESSES: ((version: Version) => unknown)[] = [
  ({ files, output }) => JSON.stringify([files, output]),
  ({ files }) => JSON.stringify(files),
  (version) => version.output ?? version,
  (version) => rulebookIdOf(version) ?? version,
  ({ texts }) => JSON.stringify(texts),
  ({ files }) => files[0],
  ({ files }) => files.at(-1),
];

function rulebookIdOf({ loaded }: Version): string | undefined {
  if (loaded instanceof PolicyError || loaded.policy.kind !== "rulebook") return undefined;
  return loaded.policy.rulebook.rulebook_id;
}

function pairingOf(old: Version | undefined, current: Version | undefined): Pairing {
  const { files, options } = (current ?? old) as Version;
  const status = !old ? "added" : !current ? "removed" : "edited";
  const without = (impact: PolicyReport["impact"], problems: string[]): Pairing => ({
    files,
    status,
    impact,
    problems,
  });
  // Rule files that are added or removed are compared with having no rules.
  const [before, after] = [old, current].map(
    (version) => version?.loaded ?? loadPolicy([{ path: "", text: "" }], options),
  ) as [Version["loaded"], Version["loaded"]];

  if (after instanceof PolicyError) {
    report(after);
    return without("invalid", errorLines(after));
  }
  if (old?.whyUnknown) return without("unknown", [old.whyUnknown]);
  if (before instanceof PolicyError)
    return without(
      "unknown",
      errorLines(before).map((line) => `the base cannot be read: ${line}`),
    );
  if (isDeepStrictEqual([old?.texts, old?.options], [current?.texts, current?.options]))
    return { files, status: "unchanged", sides: { before: after, after } };
  if (before.policy.kind !== after.policy.kind)
    return without(old ? "unknown" : "different", [
      "there is a rulebook on one side only, so nothing is compared",
    ]);
  return { files, status, sides: { before, after }, cases: current?.job.cases };
}

function orPolicyError<T>(load: () => T): T | PolicyError {
  try {
    return load();
  } catch (error) {
    if (error instanceof PolicyError) return error;
    throw error;
  }
}

function errorLines({ diagnostics }: PolicyError): string[] {
  return diagnostics
    .filter(({ severity }) => severity === "error")
    .map((diagnostic) => `${placeText(diagnostic)}: ${diagnostic.message}`);
}

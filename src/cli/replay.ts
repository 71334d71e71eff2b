import { placeText } from "../diagnostics/format.js";
import { PolicyError } from "../diagnostics/policy-error.js";
import type { Loaded } from "../load/load.js";
import { isTablePath } from "../load/tables/table-files.js";
import { loadSuite } from "../review/cases/load.js";
import type { CasesReplay } from "../review/diff/project.js";
import { Replayer, type Replay } from "../review/diff/replay.js";
import type { Side } from "../review/diff/types.js";
import { Failure, UnreadableTable } from "./failure.js";
import { inputsInTable } from "./inputs.js";
import { readChecked } from "./log.js";
import { labelOf, readSource } from "./read.js";

export interface ReplayFlags {
  replay?: string;
  format: string;
}

type Sides = Record<Side, Loaded>;

function replayerOf({ before, after }: Sides, { format }: ReplayFlags): Replayer {
  return new Replayer(before.policy, after.policy, { listsInputs: format === "json" });
}

/** Reads the log once, and puts each line to every policy. It fails if no line fits any of them. */
export async function replayLog(policies: Sides[], flags: ReplayFlags): Promise<Replay[]> {
  const { replay: path } = flags;
  if (path === undefined || policies.length === 0) return [];
  const replayers = policies.map((sides) => replayerOf(sides, flags));
  await (isTablePath(path) ? replayTable : replayLines)(path, replayers);
  const replays = replayers.map(({ result }) => result);
  if (replays.some(({ fitting }) => fitting > 0)) return replays;

  const causes = new Set(
    replays.flatMap(({ misfits: [most] }) => (most ? `${most.place}: ${most.cause}` : [])),
  );
  if (causes.size === 0) throw new Failure(`${labelOf(path)} has no input to replay`);
  const what = policies.length > 1 ? "any policy" : "the policy";
  throw new Failure(`no line of the replay fits ${what}. ${[...causes].join(". ")}`);
}

async function replayLines(path: string, replayers: Replayer[]): Promise<void> {
  for await (const { value, place } of readChecked(path, "any"))
    for (const replayer of replayers) replayer.add(value, place);
}

/** Each policy reads the cells by its own types. The file need not be meant for all of them. */
async function replayTable(path: string, replayers: Replayer[]): Promise<void> {
  const source = await readSource(path);
  let refusals = 0;
  for (const replayer of replayers) {
    try {
      for (const { value, place } of inputsInTable(source, replayer.versions))
        replayer.add(value, place);
    } catch (error) {
      if (!(error instanceof UnreadableTable) || ++refusals === replayers.length) throw error;
      const [first] = error.diagnostics;
      if (first) replayer.addMisfit(first.message, placeText(first));
    }
  }
}

/** Decides a policy's cases, as they are now, on both sides. It is for `test` to fail on a bad file. */
export async function replayCases(
  path: string,
  sides: Sides,
  flags: ReplayFlags,
): Promise<CasesReplay> {
  const replayer = replayerOf(sides, flags);
  try {
    const { cases } = loadSuite(await readSource(path), sides.after.policy, [sides.before.policy]);
    for (const { input, place, isConnection } of cases)
      replayer.addCase(input, `${place.path}:${place.line}`, isConnection);
    return { path, ...replayer.result };
  } catch (error) {
    if (!(error instanceof PolicyError || error instanceof Failure)) throw error;
    return { path, problem: error.message.replace(/\n.*/s, "") };
  }
}

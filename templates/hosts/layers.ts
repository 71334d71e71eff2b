// Each policy that lists a host is a layer of its hook. A layer decides by itself, so none can undo
// another's guard.
import type { Programs } from "../effects/program-index.js";
import type { Reading } from "../effects/reading.js";
import type { HardenedDecision } from "../hardened/decision.js";
import type { Call } from "../rules/api.js";
import { PASSTHROUGH } from "../rules/decisions.js";
import { unlessDrifted, type SourceRecord } from "./drift.js";
import type { DecideBy, Hook, Outcome } from "./hook.js";

/** A policy, as a hook of several has it. */
export interface HookLayer {
  readonly name: string;
  readonly hosts: readonly string[];
  readonly mode: Hook["mode"];
  readonly approves: boolean;
  readonly records: readonly SourceRecord[];
  readonly decide: Hook["decide"];
  /** The two halves of `decide`, so that layers which read a call alike read it once. */
  readonly steps?: {
    readonly programs: Programs;
    readonly asksMachine: boolean;
    readonly read: (call: Call) => Reading;
    readonly judge: (reading: Reading) => HardenedDecision;
  };
}

export interface LayerDecision {
  readonly name: string;
  readonly decision: HardenedDecision;
  /** If not, the layer only guards, and its `allow` is no opinion. */
  readonly approves: boolean;
  /** The call reaches files that this layer's guards could not look at, so no layer may allow it. */
  readonly hasUnseenFiles?: boolean;
}

const LAYER_PRECEDENCE = ["deny", "ask", "allow"];

/**
 * Any deny stands, then any ask, then any allow; among equals, the first layer's. `undefined` if no
 * layer has an opinion. Leave out the layers that only observe.
 */
export function standingLayer<Layer extends LayerDecision>(
  layers: readonly Layer[],
): Layer | undefined {
  const isBlind = layers.some(({ hasUnseenFiles }) => hasUnseenFiles);
  const counted = layers.filter(
    ({ decision, approves }) => (approves && !isBlind) || decision.action !== "allow",
  );
  return LAYER_PRECEDENCE.flatMap((action) =>
    counted.filter(({ decision }) => decision.action === action),
  )[0];
}

/** For a hook that has several layers. */
export function withLayerNamed({ name, decision }: LayerDecision): HardenedDecision {
  if (decision.action === "passthrough") return decision;
  return { ...decision, reason: `[${name}] ${decision.reason}` };
}

export function modeOfLayers(layers: readonly Pick<Hook, "mode">[]): Hook["mode"] {
  const isAll = (mode: Hook["mode"]) => layers.every((layer) => layer.mode === mode);
  return isAll("observe") ? "observe" : isAll("enforce") ? "enforce" : "log";
}

/** The hook of those layers that list its host. */
export function withLayers(hook: Omit<Hook, "decide">, all: readonly HookLayer[]): Hook {
  const layers = all.filter(({ hosts }) => hosts.includes(hook.host));
  const mode = modeOfLayers(layers);
  return {
    ...hook,
    // A call is left to another host's hook only if that has all of these layers.
    hosts: hook.hosts.filter((host) => layers.every(({ hosts }) => hosts.includes(host))),
    mode,
    argumentsToLog: mode === "enforce" ? undefined : hook.argumentsToLog,
    decide: (call) => decideByLayers(layers, call),
    outcomeOf: (decideBy) => outcomeOfLayers(layers, hook.sources, decideBy),
  };
}

export function decideByLayers(layers: readonly HookLayer[], call: Call): HardenedDecision {
  const enforced = layers.filter(({ mode }) => mode !== "observe");
  const decided = enforced.map((layer) => ({ ...layer, decision: layer.decide(call) }));
  return standingLayer(decided)?.decision ?? PASSTHROUGH;
}

/** A use may be several calls, among which the order of rules counts. So each layer takes it whole. */
async function outcomeOfLayers(
  layers: readonly HookLayer[],
  sources: Hook["sources"],
  decideBy: DecideBy,
): Promise<Outcome> {
  const readings: SharedReading[] = [];
  const answers = await Promise.all(
    layers.map(async (layer) => {
      const own: Reading[] = [];
      const decided = decideBy((call) => {
        if (!layer.steps) return layer.decide(call);
        const reading = sharedReading(readings, layer.steps, call);
        own.push(reading);
        return layer.steps.judge(reading);
      });
      const { records } = layer;
      const { call, decision } = await unlessDrifted(decided, sources && { ...sources, records });
      const named = layers.length > 1 ? withLayerNamed({ ...layer, decision }) : decision;
      const hasUnseenFiles = own.some((reading) => reading.hasUnseenFiles);
      return { ...layer, call, decision: named, hasUnseenFiles };
    }),
  );
  const enforced = standingLayer(answers.filter(({ mode }) => mode !== "observe"));
  const ofAll = standingLayer(answers);
  const isStopped = enforced !== undefined && enforced.decision.action !== "allow";
  const isNews =
    !isStopped && ofAll?.mode === "observe" && ofAll.decision.action !== enforced?.decision.action;
  const shown = enforced ?? answers[0];
  if (!shown) throw new Error("no layer lists this host");
  const { call, decide } = shown;
  return {
    decided: { call, decision: enforced?.decision ?? PASSTHROUGH },
    decide,
    observed: isNews ? ofAll : undefined,
  };
}

interface SharedReading {
  readonly key: readonly unknown[];
  readonly reading: Reading;
}

/** The calls of one use differ in nothing but their tool and arguments. */
function sharedReading(
  known: SharedReading[],
  { programs, asksMachine, read }: NonNullable<HookLayer["steps"]>,
  call: Call,
): Reading {
  const key = [programs, asksMachine, call.tool, call.arguments];
  const found = known.find((other) => other.key.every((part, at) => part === key[at]));
  const reading = found?.reading ?? read(call);
  if (!found) known.push({ key, reading });
  return reading;
}

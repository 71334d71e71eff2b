import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertAgreement } from "../lib/agreement.mjs";
import { probe, scratchDirectory } from "../lib/processes.mjs";
import { interleave, median } from "../lib/timing.mjs";
import { OURS } from "../peers/index.mjs";
import { bundle } from "./bundle.mjs";

export function label({ name, packageName }) {
  if (!packageName) return name;
  const manifest = new URL(`../node_modules/${packageName}/package.json`, import.meta.url);
  return `${name} ${JSON.parse(readFileSync(manifest, "utf8")).version}`;
}

/** Builds and loads every peer for a task, and throws if one gives a wrong answer. */
export async function prepare(task, peers) {
  const directory = scratchDirectory();
  const engines = [];
  for (const [index, peer] of peers.entries()) {
    const bundled = await bundle(await peer.build(task), join(directory, String(index)));
    const { decide } = await import(bundled.url);
    await assertAgreement(peer.name, decide, task.inputs, task.expected);
    if (peer.hasAllDuties) await assertAgreement(peer.name, decide, ...task.unusual);
    engines.push({
      ...bundled,
      label: label(peer),
      ours: peer === OURS,
      run: decide,
      inputs: task.inputs.slice(0, peer.mostTimed),
      awaited: peer.awaited,
    });
  }
  return engines;
}

const column = (rows, index) => median(rows.map((row) => row[index]));

/** For each engine, a fresh process's import of it and first decision. */
export function startUpOf(engines, inputs, quick) {
  const script = new URL("start-up.mjs", import.meta.url);
  const starts = inputs
    .slice(0, quick ? 1 : 9)
    .map((input) => engines.map(({ url }) => probe(script, { url, input })));
  return engines.map((_, index) => column(starts, index));
}

/** Adds each engine's times, and puts the fastest first. */
export async function measure({ inputs }, engines, quick) {
  const rounds = await interleave(engines, quick);
  const starts = startUpOf(engines, inputs, quick);
  return engines
    .map((engine, index) => ({
      ...engine,
      decisionNs: column(rounds, index),
      startNs: starts[index],
    }))
    .sort((a, b) => a.decisionNs - b.decisionNs);
}

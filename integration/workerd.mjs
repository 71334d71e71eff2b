import { build } from "esbuild";
import { Miniflare } from "miniflare";

/** Bundles a Worker for a runtime that has no Node modules, and starts it in workerd on loopback. */
export async function startWorker(entry, port = 0) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    platform: "neutral",
    write: false,
  });
  const worker = new Miniflare({
    modules: [{ type: "ESModule", path: "worker.mjs", contents: outputFiles[0].text }],
    compatibilityDate: "2026-04-01",
    d1Databases: ["DB"],
    host: "127.0.0.1",
    port,
    cf: false,
    telemetry: { enabled: false },
  });
  return { url: await worker.ready, worker };
}

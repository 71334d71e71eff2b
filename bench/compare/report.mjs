import { bytes, duration, figure, table } from "../lib/format.mjs";

const HEADER = [
  "Engine",
  "Per decision",
  "Ratio to ours",
  "Gzipped size",
  "Of which not JS",
  "Start-up",
];

export const NOTES = `Sizes are of minified bundles with the policy in them, plus any wasm, addon or schema.
Start-up is a fresh process's import of that bundle, loading of the policy, and first decision.
On the agent policy, a peer's time includes picking the command, path and host out of the call.
Only policyc and the hand-written code check \`input_schema\`, and look for paths and URLs at any depth.`;

export function section({ title, results }) {
  const ours = results.find((result) => result.ours);
  const rows = results.map((result) => [
    result.ours ? `**${result.label}**` : result.label,
    duration(result.decisionNs),
    `${figure(result.decisionNs / ours.decisionNs)}×`,
    bytes(result.codeBytes + result.assetBytes),
    result.assetBytes > 0 ? bytes(result.assetBytes) : "",
    duration(result.startNs),
  ]);
  return `### ${title}\n\n${table(HEADER, rows)}\n`;
}

// Modules are committed and reviewed, so a small edit of the policy must be a small diff.
import { readFileSync } from "node:fs";
import { diffLines } from "diff";
import { parseDocument } from "yaml";

const NEW_MATCHES = {
  "new tool": { tools: "notebook_run" },
  "tool glob": { tools: "mcp__calendar__*", params: { visibility: "public" } },
  "command glob": { tools: "bash", params: { command: "*pulumi destroy*--yes*" } },
  argv: { tools: "bash", argv: { command: "rsync", args: "--delete" } },
  paths: { paths: ["**/vault/**", "**/*.kdbx"] },
  domains: { network: { domains: ["tracker.example", "*.ads.example"] } },
  addresses: { network: { ips: "203.0.113.0/24", ports: "22" } },
  environment: { tools: "bash", when: { env: { REGION: "eu-*" } } },
};

/** Edits the text as its owner would, leaving every other line as it is. */
function withFirstRule(text, rule) {
  const list = parseDocument(text).get("rules");
  const start = list.range[0];
  const json = JSON.stringify(rule);
  if (list.flow) return `${text.slice(0, start + 1)}${json},${text.slice(start + 1)}`;
  const indent = text.slice(text.lastIndexOf("\n", start) + 1, start);
  return `${text.slice(0, start)}- ${json}\n${indent}${text.slice(start)}`;
}

function changedLines(before, after) {
  const [a, b] = [before, after].map(({ files }) => readFileSync(files.moduleFile, "utf8"));
  const changes = diffLines(a, b).filter(({ added, removed }) => added || removed);
  return changes.reduce((sum, { count }) => sum + count, 0);
}

export function* diff({ build, compile }) {
  for (const name of ["agent-25", "agent-256"]) {
    const before = build(name);
    const counts = Object.entries(NEW_MATCHES).map(([kind, match]) => {
      const text = withFirstRule(before.source.text, {
        match,
        action: "ask",
        reason: "Added later",
      });
      return { kind, lines: changedLines(before, compile({ ...before.source, text })) };
    });
    counts.sort((a, b) => b.lines - a.lines);
    const detail = counts.map(({ kind, lines }) => `${kind} ${lines}`).join(", ");
    yield { subject: name, value: counts[0].lines, budget: 40, unit: "lines", detail };
  }
}

// The floor: code that trusts its inputs to have exactly the expected shape.
import { hostOf, pathOf } from "./support/facts.mjs";

export const name = "hand-written code";

export function claimRule({ cents, fraud: { score }, holder: { plan, region, months }, marks }) {
  if (score >= 95 && cents > 20_000) return 0;
  if (months < 6 && plan === "basic" && cents > 50_000) return 1;
  if (plan === "basic" && (region === "CH" || region === "NO") && marks.includes("abroad"))
    return 2;
  if (cents >= 450_000 && plan !== "premier") return 3;
  if (score > 70 && (marks.includes("repeat") || marks.includes("no_receipt"))) return 4;
  if (plan === "premier" && months >= 60 && score < 50) return 5;
  if (cents <= 150_000 && (region === "DK" || region === "FI" || region === "NO")) return 6;
  return cents <= 60_000 && score <= 60 ? 7 : 8;
}

const NO_RULE = 12;
const isUploadSite = (host) => /(?:^|\.)(?:dropzone|relay)\.example$/.test(host);

function commandRule(call) {
  const { command } = call.arguments;
  if (/git push.*--force/.test(command)) return 1;
  if (/^sudo |wget .*\| sh/.test(command)) return 2;
  if (command.includes("://") && isUploadSite(hostOf(call))) return 3;
  if (/^(?:yarn publish|docker rm |rm -r)/.test(command)) return 4;
  if (/^git (?:log|show)/.test(command)) return 10;
  return /^yarn (?:test|lint|build)/.test(command) ? 11 : NO_RULE;
}

function fileRule(path, writes) {
  if (/\.(?:env|key)$|credentials\//.test(path)) return 0;
  if (!writes) return 8;
  if (/^(?:db\/migrations|deploy)\/|yarn\.lock$/.test(path)) return 5;
  return /^(?:(?:app|lib|spec)\/|guides\/.*\.md$)/.test(path) ? 7 : NO_RULE;
}

function fetchRule(host) {
  if (isUploadSite(host)) return 3;
  return /(?:^|\.)(?:manual|packages)\.example$/.test(host) ? 9 : NO_RULE;
}

export function callRule(call) {
  const { tool } = call;
  if (tool === "bash") return commandRule(call);
  if (tool === "read" || tool === "grep") return fileRule(pathOf(call), false);
  if (tool === "edit" || tool === "write") return fileRule(pathOf(call), true);
  if (tool === "web_fetch") return fetchRule(hostOf(call));
  return tool.startsWith("mcp__billing__") ? 6 : NO_RULE;
}

export const build = ({ kind, outcomes }) => ({
  entry: `
    import { ${kind === "rulebook" ? "claimRule" : "callRule"} as match } from "./peers/hand-written.mjs";
    const outcomes = ${JSON.stringify(outcomes)};
    export const decide = (input) => outcomes[match(input)];
  `,
});

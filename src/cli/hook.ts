import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Script } from "../emit/module-code.js";
import { ADAPTERS, type Adapter, type HookName } from "../hosts/adapters.js";
import { hookScript } from "../hosts/script.js";
import type { Policy } from "../policy/policy.js";
import type { Job } from "../project/config.js";
import { Failure } from "./failure.js";
import { warn } from "./streams.js";

/** The lines that make a job's module a hook. Warns of rules that this host could never meet. */
export function scriptOf(host: HookName, job: Job, policy: Policy): Script {
  if (policy.kind === "rulebook")
    throw new Failure("a hook is made from rule files, not a rulebook");
  const { toolNames }: Adapter = ADAPTERS[host];
  const named = new Set(policy.rules.flatMap(({ match }) => match.tools));
  for (const [own, seen] of toolNames) {
    if (named.has(own) && !named.has(seen))
      warn(`warning: a rule names the tool \`${own}\`, which rules see as \`${seen}\``);
  }
  const mode = job.observe ? "observe" : job.log ? "log" : "enforce";
  return hookScript(host, { mode, depth: depthInProject(job) });
}

function depthInProject({ output, root = "." }: Job): number | undefined {
  if (output === undefined) return undefined;
  const path = relative(root, output);
  const folders = path.split(sep).slice(0, -1);
  return isAbsolute(path) || folders[0] === ".." ? undefined : folders.length;
}

/** The entry for `.claude/settings.json`, with the current folder taken for the project's root. */
export function settingsEntry(output: string): string {
  const path = relative(".", output).replaceAll("\\", "/");
  const isInProject = !path.startsWith("../") && !isAbsolute(path);
  const escaped = (isInProject ? path : resolve(output)).replace(/["$`\\]/g, "\\$&");
  // If node or the script is missing, only the shell is left to block the call.
  const command = `node "${isInProject ? "$CLAUDE_PROJECT_DIR/" : ""}${escaped}" || exit 2`;
  return JSON.stringify(
    { hooks: { PreToolUse: [{ matcher: "*", hooks: [{ type: "command", command }] }] } },
    null,
    2,
  );
}

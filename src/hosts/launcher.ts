// A hook for every project is started by a few lines of shell, which know where Node is. So nothing of a
// project's is run, and a new Node changes no host's entry, which Codex would skip until it is trusted again.
import { GENERATED_BY } from "../emit/module-code.js";
import { EXIT_0_OR_2 } from "./command.js";

/** With these, a project's environment could make Node load the project's code. */
const LOADING_VARIABLES = ["NODE_OPTIONS", "NODE_PATH", "NODE_COMPILE_CACHE", "OPENSSL_CONF"];
const HEADER = `${GENERATED_BY}: starts a host's hook with a Node that no project chooses.`;

export const shellWord = (text: string): string => `'${text.replaceAll("'", `'"'"'`)}'`;

export function launcherName(platform: string): string {
  return platform === "win32" ? "hook.cmd" : "hook.sh";
}

/** Runs the first of `nodes` that is there on the host's script, which lies beside it. */
export function launcherText(platform: string, nodes: string[], wayOut: string): string {
  const notice = `The policy hook has no Node at ${nodes.join(" or ")}, so every call is blocked. ${wayOut}`;
  return platform === "win32" ? batchLauncher(nodes, notice) : shellLauncher(nodes, notice);
}

function shellLauncher(nodes: string[], notice: string): string {
  return `# ${HEADER}
unset ${LOADING_VARIABLES.join(" ")}
for node in ${nodes.map(shellWord).join(" ")}; do
  [ -x "$node" ] && exec "$node" "\${0%/*}/$1.mjs"
done
printf '%s\\n' ${shellWord(notice)} >&2
exit 2
`;
}

function batchLauncher(nodes: string[], notice: string): string {
  const quoted = (text: string) => `"${text.replaceAll("%", "%%")}"`;
  const run = (node: string) =>
    `if exist ${node} (${node} "%~dp0%1.mjs" && exit /b 0 || exit /b 2)`;
  return [
    `@echo off & rem ${HEADER}`,
    "setlocal",
    // The lines below are UTF-8.
    '"%SystemRoot%\\System32\\chcp.com" 65001 <nul >nul',
    ...LOADING_VARIABLES.map((name) => `set "${name}="`),
    ...nodes.map((node) => run(quoted(node.replaceAll("/", "\\")))),
    `echo ${quoted(notice)} 1>&2`,
    "exit /b 2",
    "",
  ].join("\r\n");
}

/** The command that a host runs, which blocks on any failure. `folder` is named in full. */
export function launcherCommand(platform: string, folder: string, host: string): string {
  const path = `${folder}/${launcherName(platform)}`;
  if (platform !== "win32") return `/bin/sh ${shellWord(path)} ${host} || exit 2`;
  // This is for Git Bash and PowerShell both. To PowerShell, a word that starts with a quote is no command.
  const word = path.charAt(0) + shellWord(path.slice(1).replaceAll("\\", "/"));
  return `${word} ${host}; ${EXIT_0_OR_2}`;
}

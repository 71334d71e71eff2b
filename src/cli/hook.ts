import { isAbsolute, relative, resolve } from "node:path";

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

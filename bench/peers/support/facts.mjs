// A general engine cannot find a call's path or host, so this runs first, within its time.
// It knows only the keys that these inputs use, which is less work than a compiled module does.

export function pathOf({ arguments: { file_path: path = "" }, cwd }) {
  if (path.startsWith("/")) return path.startsWith(`${cwd}/`) ? path.slice(cwd.length + 1) : "";
  return path.startsWith("./") ? path.slice(2) : path;
}

export function hostOf({ arguments: { url, command = "" } }) {
  return /https?:\/\/([^\s/:?#]+)/.exec(url ?? command)?.[1].toLowerCase() ?? "";
}

export const factsOf = (call) => ({
  tool: call.tool,
  command: call.arguments.command ?? "",
  path: pathOf(call),
  host: hostOf(call),
});

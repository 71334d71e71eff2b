import { isRecord, strings } from "./json.js";

const KEYS = {
  path: "path paths file files file_path dir directory directories cwd workspace root target targets output",
  url: "url urls uri endpoint base_url baseUrl webhook link href origin remote repository repo",
  command: "command cmd script command_line commandLine",
};

const DEEPEST = 8;

/** The strings that `arguments` has under the keys of one kind, at any depth. */
export function candidates(args: unknown, kind: keyof typeof KEYS): string[] {
  const keys = KEYS[kind].split(" ");
  const inside = (value: unknown, depth: number): string[] => {
    if (typeof value !== "object" || value === null || depth > DEEPEST) return [];
    return Object.entries(value).flatMap(([key, item]: [string, unknown]) => {
      const taken = typeof item === "string" ? [item] : kind === "command" ? [] : strings(item);
      return [...(keys.includes(key) ? taken : []), ...inside(item, depth + 1)];
    });
  };
  return isRecord(args) ? inside(args, 0) : [];
}

export function leaves(value: unknown, deepest = DEEPEST): string[] {
  if (["string", "number", "boolean"].includes(typeof value)) return [String(value)];
  if (typeof value !== "object" || value === null || deepest === 0) return [];
  return Object.values(value).flatMap((item) => leaves(item, deepest - 1));
}

/** A path relative to the workspace, or the empty string for one that rules do not see. */
export function normalisePath(candidate: string, cwd: string, ignoreCase: boolean): string {
  let root = cwd.replaceAll("\\", "/").replace(/(?<!\/)\/+$/, "");
  let path = candidate.replaceAll("\\", "/");
  while (path.startsWith("./")) path = path.slice(2);

  const driveOf = (text: string) => /^[a-zA-Z]:\//.exec(text)?.[0].toLowerCase();
  if (driveOf(path)) {
    if (driveOf(path) !== driveOf(root)) return "";
    [root, path] = [root.slice(2), path.slice(2)];
  }
  if (!path.startsWith("/")) return path;
  const fold = (text: string) => (ignoreCase ? text.toLowerCase() : text);
  const rest = path.slice(root.length + 1);
  return fold(path.slice(0, root.length + 1)) === fold(`${root}/`) ? rest : "";
}

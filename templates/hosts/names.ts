import { isObject, stringsIn, type Fields } from "../values.js";
import type { ToolUse } from "./hook.js";

/** A host's tool in rule files: its name there, and the keys that have other names there. */
export type ToolMapping = readonly [tool: string, keys?: Readonly<Record<string, string>>];

/** The host's own key wins over one that a model made up, since the tool reads only that. */
export function withRuleKeys(values: Fields, keys: ToolMapping[1] = {}): Fields {
  const entries = Object.entries(values);
  const kept = entries.filter(([key]) => !Object.hasOwn(keys, key));
  const renamed = entries.flatMap(([key, value]) =>
    Object.hasOwn(keys, key) ? [[keys[key], value] as const] : [],
  );
  return Object.fromEntries([...kept, ...renamed]) as Fields;
}

/** The keys under which a tool names the files that it reads, and those that it writes. */
export type FileKeys = Readonly<Partial<Record<"read" | "write", readonly string[]>>>;

/** For a tool that keeps its own name, since it does more with its files than `read` would. */
export function withFiles(
  values: Fields,
  keys: FileKeys,
): Pick<ToolUse, "arguments" | "fileCalls"> {
  const fileCalls = Object.entries(keys).flatMap(([tool, names]) => {
    const paths = stringsIn(names.flatMap((name) => values[name]));
    return paths.length > 0 ? [{ tool, arguments: { paths } }] : [];
  });
  const paths = fileCalls.flatMap((call) => call.arguments.paths);
  return { arguments: { ...values, paths }, fileCalls };
}

/** Each MCP tool that a name could be, where `separator` may also be in a server's or tool's name. */
export function mcpNamesOf(name: string, separator: string): string[] {
  const words = name.split(separator);
  return words.slice(1).map((_, last) => {
    const [server, tool] = [words.slice(0, last + 1), words.slice(last + 1)];
    return `mcp__${server.join(separator)}__${tool.join(separator)}`;
  });
}

/** Hosts also take a patch with text before it, such as the first line of a here-document. */
export function patchArguments(text: unknown): Fields {
  if (typeof text !== "string") throw new Error("the patch is not a text");
  return { patch: text.slice(Math.max(0, text.indexOf("*** Begin Patch"))) };
}

/** Several edits as one, in which a key has each edit's value if they differ in it. */
export function mergedEdits(edits: unknown): Fields {
  const all = [edits].flat().map(fieldsOfTool);
  return Object.fromEntries(
    [...new Set(all.flatMap(Object.keys))].map((key) => {
      const values = all.map((edit) => edit[key]);
      return [key, new Set(values).size > 1 ? values : values[0]];
    }),
  );
}

export function fieldsOfTool(values: unknown): Fields {
  if (!isObject(values)) throw new Error("the tool's arguments are not an object");
  return values;
}

export function isShellTool(tool: string): boolean {
  return tool === "bash" || tool === "pwsh";
}

/** A host with one shell tool runs its commands in PowerShell on Windows. */
export function shellReadingsOf(tool: string): string[] {
  return tool === "bash" && process.platform === "win32" ? ["bash", "pwsh"] : [];
}

// What the agent's own tools do to the paths among their arguments.
import { NONE, ownValue } from "../values.js";
import type { CallArguments } from "./call-arguments.js";
import { pathEffect, type Access } from "./effect.js";
import { filesOfPatch } from "./patch.js";
import { absolutePath, globsOfFilter, namesOtherHome, otherHomePathOf } from "./paths.js";
import type { Effect, Site } from "./reading.js";
import type { Value } from "./values.js";

const TOOL_ACCESSES = /* @__PURE__ */ new Map<string, Access>([
  ["read", { kind: "read" }],
  ["glob", { kind: "read" }],
  ["grep", { kind: "read", isRecursive: true }],
  ["write", { kind: "write" }],
  ["edit", { kind: "write" }],
  ["apply_patch", { kind: "write" }],
]);

const MENTION: Access = { kind: "mention" };

/** The kind of the tool's own effect. */
export function effectKindOfTool(tool: string): Effect["kind"] {
  return TOOL_ACCESSES.get(tool)?.kind ?? (tool === "web_fetch" ? "connect" : "run");
}

/** One for each path argument, and for each file that a patch names. */
export function effectsOfArguments(
  tool: string,
  { paths, patches }: CallArguments,
  site: Site,
): Effect[] {
  if (paths.length + patches.length === 0) return NONE;
  const access = TOOL_ACCESSES.get(tool) ?? MENTION;
  const effects = paths.map((path) => pathEffect(access, "argument", pathAt(path, site.cwd, site)));
  for (const path of paths) {
    const inOtherHome = otherHomePathOf(path);
    if (inOtherHome) effects.unshift(pathEffect(access, "argument", inOtherHome));
  }
  for (const { kind, path } of patches.length > 0 ? patches.flatMap(filesOfPatch) : NONE) {
    effects.push(pathEffect({ kind }, "patch", pathAt(path, site.cwd, site)));
  }
  return effects;
}

function pathAt(
  written: string,
  folder: string,
  site: Site,
  kind: Value["kind"] = "literal",
): Value {
  const isOtherHome = namesOtherHome(written);
  return {
    text: absolutePath(written, folder, site),
    kind: isOtherHome ? "unknown" : kind,
    written,
  };
}

/** A search reads the current folder if it names none, and its filter is a word with wildcards. */
export function effectsOfSearch(
  tool: "grep" | "glob",
  values: unknown,
  folder: Effect | undefined,
  site: Site,
): Effect[] {
  const access = TOOL_ACCESSES.get(tool) as Access;
  const searched = folder ?? pathEffect(access, "folder", pathAt(".", site.cwd, site));
  const filters = (tool === "glob" ? ["pattern"] : ["glob", "include"])
    .map((key) => ownValue(values, key))
    .filter((filter) => typeof filter === "string");
  if (filters.length === 0) return [searched];
  const through = filters.flatMap(globsOfFilter).flatMap((filter) => {
    const path = pathAt(filter, searched.path ?? "", site, "wildcard");
    const leavesFolder = !path.text.startsWith(`${searched.path ?? ""}/`);
    // Listing names shows nothing of a file, so a listing's filter matters only where it leads out.
    if (tool === "glob" && !leavesFolder) return NONE;
    return [
      pathEffect(
        leavesFolder ? { kind: "read" } : { kind: "read", isForGuards: true },
        "command",
        path,
      ),
    ];
  });
  return [searched, ...through];
}

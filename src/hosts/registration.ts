import { isDeepStrictEqual } from "node:util";
import { getNodePath, getNodeValue, type Node } from "jsonc-parser";
import { isObject, type Fields } from "../../templates/values.js";
import { EXIT_0_OR_2 } from "./command.js";
import type { Registry } from "./hosts.js";
import { JsonText } from "./json-text.js";

/** What a user may add to a handler without changing whether it runs and blocks. */
const USERS_KEYS = ["timeout", "timeoutSec", "statusMessage", "description", "comment"];

/** What is put in a host's settings. */
export interface Registration {
  registry: Registry;
  /** The file that the command runs, by which an entry that has been edited is still known. */
  script: string;
  command: string;
  /** The folder that a sandboxed command may not write, as the host's settings name it. */
  shielded: string;
}

/** A settings file that has nothing but the hook. */
export function settingsWith(registry: Registry, command: string): Fields {
  const lists = eventsOf(registry).map((event) => [event, [entryOf(registry, command)]] as const);
  return { ...registry.preamble, hooks: Object.fromEntries(lists) };
}

export function eventsOf({ event, otherEvents = [] }: Registry): string[] {
  return [event, ...otherEvents];
}

function entryOf({ matcher, handlerOf }: Registry, command: string): Fields {
  return matcher === undefined ? handlerOf(command) : { matcher, hooks: [handlerOf(command)] };
}

/** The settings with the script registered. All else stays, byte for byte. */
export function withHook(settings: JsonText, registration: Registration): JsonText {
  const { registry, command } = registration;
  for (const [key, value] of Object.entries(settingsWith(registry, command))) {
    if (!settings.find([key])) settings = settings.append(settings.root, value, key);
  }
  for (const event of eventsOf(registry)) settings = withEntry(settings, registration, event);
  return settings;
}

/** Otherwise a sandboxed command could rewrite the shared files, which then run outside the sandbox. */
export function withReadOnlyFolder(
  settings: JsonText,
  { registry, shielded }: Registration,
): JsonText {
  const keys = registry.readOnlyList;
  if (!keys) return settings;
  for (const [depth, key] of keys.entries()) {
    const parent = settings.find(keys.slice(0, depth)) as Node;
    if (!settings.find([key], undefined, parent))
      settings = settings.append(parent, depth === keys.length - 1 ? [] : {}, key);
  }
  const list = settings.find(keys, "array") as Node;
  return list.children?.some(({ value }) => value === shielded)
    ? settings
    : settings.append(list, shielded);
}

function withEntry(settings: JsonText, registration: Registration, event: string): JsonText {
  const { registry, command } = registration;
  const entry = entryOf(registry, command);
  const list = settings.find(["hooks", event], "array");
  if (!list) return settings.append(settings.find(["hooks"]) as Node, [entry], event);

  const wanted = registry.handlerOf(command);
  const handler = handlerOfScript(settings, registration, event);
  if (!handler) return settings.append(list, entry);
  const saved = fieldsOf(handler);
  const kept = Object.entries(saved).filter(([key]) => USERS_KEYS.includes(key));
  const mended = { ...wanted, ...Object.fromEntries(kept) };
  return isDeepStrictEqual({ ...saved }, mended) ? settings : settings.replace(handler, mended);
}

/** Where `withHook` has put the script: the place of its group, and its own within the group. */
export function positionOfHook(settings: JsonText, registration: Registration): number[] {
  return getNodePath(
    handlerOfScript(settings, registration, registration.registry.event) as Node,
  ).filter((step) => typeof step === "number");
}

export function handlerOfScript(
  settings: JsonText,
  { registry, script, command }: Registration,
  event: string,
): Node | undefined {
  const list = settings.find(["hooks", event], "array");
  return (list ? handlersOfEveryTool(settings, list, registry) : []).find((node) =>
    commandsOf(node).some((text) => text === command || runsOnlyScript(text, script)),
  );
}

export function commandsOf(handler: Node): unknown[] {
  const { command, bash } = fieldsOf(handler);
  return [command, bash];
}

function handlersOfEveryTool(settings: JsonText, list: Node, { matcher }: Registry): Node[] {
  const entries = (list.children ?? []).filter((entry) =>
    [undefined, "", matcher].includes(fieldsOf(entry)["matcher"] as string | undefined),
  );
  if (matcher === undefined) return entries;
  return entries.flatMap((group) => settings.find(["hooks"], "array", group)?.children ?? []);
}

/** As an entry that was pasted in by hand does, or one that has been edited. Any other command is the user's. */
function runsOnlyScript(command: unknown, script: string): boolean {
  const unquoted = String(command)
    .replace(`; ${EXIT_0_OR_2}`, "")
    .replace(/"[^"]*"|'[^']*'/g, "_")
    .replace(/^\s*cd \S+ &&|\d>&\d|\|\| *(?:exit \d|true)\s*$/g, "");
  return runsScript(command, script) && !/[;&|\n]/.test(unquoted);
}

export function runsScript(command: unknown, script: string): boolean {
  if (typeof command !== "string") return false;
  return command.split(/["'\s;]/).some((word) => word === script || word.endsWith(`/${script}`));
}

function fieldsOf(node: Node): Fields {
  const value: unknown = getNodeValue(node);
  return isObject(value) ? value : {};
}

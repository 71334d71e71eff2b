// The settings with which each host skips a hook that is registered.
import { basename, join } from "node:path";
import { HOSTS, type HostName } from "./hosts.js";
import { managedFolder, type Account, type ManagedPlace } from "./places.js";

export interface Switch {
  /** The first of these that has the setting decides. */
  files: string[];
  keys: string[];
  /** A text is an item of a list, such as the hook's name among those to skip. */
  off: boolean | string;
}

export interface Surroundings extends Account {
  root: string;
  /** The settings that have the hook, or else its plugin, with links to their project or folder resolved. */
  hooksFile: string;
  platform: string;
  /** The hook's place in its settings: that of its group, and its own within the group. */
  position: number[];
  jsonFilesIn: (folder: string) => string[];
}

const ownFolderOf = (host: HostName, account: Account) => HOSTS[host].user.folder(account);
const systemFolderOf = (host: HostName, platform: string) =>
  managedFolder(HOSTS[host].managed as ManagedPlace, platform);

function claudeCodeSwitches({ root, home, env, platform, jsonFilesIn }: Surroundings): Switch[] {
  const system = systemFolderOf("claude-code", platform);
  const managed = [
    ...jsonFilesIn(join(system, "managed-settings.d")).sort().reverse(),
    join(system, "managed-settings.json"),
  ];
  const local = join(root, ".claude/settings.local.json");
  const users = join(ownFolderOf("claude-code", { home, env }), "settings.json");
  return [
    {
      files: [...managed, local, join(root, ".claude/settings.json")],
      keys: ["disableAllHooks"],
      off: true,
    },
    // A project's shared settings cannot turn on what its user has turned off.
    { files: [...managed, local, users], keys: ["disableAllHooks"], off: true },
    { files: managed, keys: ["allowManagedHooksOnly"], off: true },
    { files: managed, keys: ["strictPluginOnlyCustomization"], off: true },
    { files: managed, keys: ["strictPluginOnlyCustomization"], off: "hooks" },
  ];
}

function codexSwitches({ root, hooksFile, home, env, platform, position }: Surroundings): Switch[] {
  const system = systemFolderOf("codex", platform);
  const required = join(system, "requirements.toml");
  const users = join(ownFolderOf("codex", { home, env }), "config.toml");
  const files = [required, join(root, ".codex/config.toml"), users, join(system, "config.toml")];
  const hook = [hooksFile, "pre_tool_use", ...position].join(":");
  return [
    { files, keys: ["features", "hooks"], off: false },
    { files, keys: ["features", "codex_hooks"], off: false },
    { files: [users], keys: ["hooks", "state", hook, "enabled"], off: false },
    { files: [required], keys: ["allow_managed_hooks_only"], off: true },
  ];
}

function geminiSwitches({ root, home, env, platform }: Surroundings): Switch[] {
  const system = systemFolderOf("gemini", platform);
  const managed = env["GEMINI_CLI_SYSTEM_SETTINGS_PATH"] || join(system, "settings.json");
  const files = [
    managed,
    join(root, ".gemini/settings.json"),
    join(ownFolderOf("gemini", { home, env }), "settings.json"),
    env["GEMINI_CLI_SYSTEM_DEFAULTS_PATH"] || join(managed, "../system-defaults.json"),
  ];
  return [
    { files, keys: ["hooksConfig", "enabled"], off: false },
    // Gemini joins the lists of all its files.
    ...files.map((file) => ({ files: [file], keys: ["hooksConfig", "disabled"], off: "policyc" })),
  ];
}

function copilotSwitches({ root, hooksFile, home, env }: Surroundings): Switch[] {
  const users = ownFolderOf("copilot", { home, env });
  const files = [
    join(root, ".github/copilot/settings.local.json"),
    join(root, ".github/copilot/settings.json"),
    join(root, ".claude/settings.local.json"),
    join(root, ".claude/settings.json"),
    join(users, "config.json"),
    join(users, "settings.json"),
  ];
  return [
    { files, keys: ["disableAllHooks"], off: true },
    { files: [hooksFile], keys: ["disableAllHooks"], off: true },
  ];
}

function vsCodeSwitches({ root, hooksFile, home, env, platform }: Surroundings): Switch[] {
  const configs =
    {
      darwin: join(home, "Library/Application Support"),
      win32: env["APPDATA"] || join(home, "AppData/Roaming"),
    }[platform] ??
    (env["XDG_CONFIG_HOME"] || join(home, ".config"));
  const files = [join(root, ".vscode/settings.json"), join(configs, "Code/User/settings.json")];
  const isProjects = hooksFile.endsWith(join(".github/hooks", basename(hooksFile)));
  const folder = isProjects ? ".github/hooks" : "~/.copilot/hooks";
  return [
    { files, keys: ["chat.useHooks"], off: false },
    { files, keys: ["chat.hookFilesLocations", folder], off: false },
  ];
}

function qwenSwitches({ root, home, env, platform }: Surroundings): Switch[] {
  const system =
    {
      darwin: "/Library/Application Support/QwenCode",
      win32: "C:\\ProgramData\\qwen-code",
    }[platform] ?? "/etc/qwen-code";
  const managed = env["QWEN_CODE_SYSTEM_SETTINGS_PATH"] || join(system, "settings.json");
  const files = [
    managed,
    join(root, ".qwen/settings.json"),
    join(ownFolderOf("qwen", { home, env }), "settings.json"),
    env["QWEN_CODE_SYSTEM_DEFAULTS_PATH"] || join(managed, "../system-defaults.json"),
  ];
  return [{ files, keys: ["disableAllHooks"], off: true }];
}

/** `pi config` writes the first. Other patterns could match the file too. */
function piSwitches({ hooksFile }: Surroundings): Switch[] {
  const files = [join(hooksFile, "../../settings.json")];
  const exclusions = ["-extensions/policyc.js", "!extensions/policyc.js", "!policyc.js"];
  return exclusions.map((off) => ({ files, keys: ["extensions"], off }));
}

export const SWITCHES: Record<HostName, (around: Surroundings) => Switch[]> = {
  "claude-code": claudeCodeSwitches,
  codex: codexSwitches,
  gemini: geminiSwitches,
  copilot: copilotSwitches,
  opencode: () => [],
  cursor: () => [],
  vscode: vsCodeSwitches,
  qwen: qwenSwitches,
  pi: piSwitches,
};

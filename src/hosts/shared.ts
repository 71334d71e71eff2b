// The hooks that `install` writes share one copy of the policy, and each host has only a few lines.
import { resolve } from "node:path";
import { js, lines } from "../emit/code.js";
import { DO_NOT_EDIT, GENERATED_BY, type Companion } from "../emit/module-code.js";
import { ADAPTERS } from "./adapters.js";
import { HOST_NAMES, HOSTS, type HostName } from "./hosts.js";
import { launcherName } from "./launcher.js";
import type { Scope } from "./scope.js";
import { failureHandlerOf, hookCode, placeCode, pluginCode, type HookSettings } from "./script.js";

/** GitHub folds these in a diff, which leaves the policy's own rules to be read. */
export const GIT_ATTRIBUTES = `# ${GENERATED_BY}.\n*.mjs linguist-generated\npolicy.mjs -linguist-generated\n`;

/** All that `install` writes in the hooks' folder. Another generated file there is the user's. */
export const HOOK_FILE_NAMES = [
  ".gitattributes",
  ...["runtime", "policy", "hosts", "start", ...HOST_NAMES].map((name) => `${name}.mjs`),
  ...["linux", "win32"].map(launcherName),
];

const headerOf = (job: string) => [`${GENERATED_BY}: ${job}`, DO_NOT_EDIT];

/** `hosts.mjs`. With layers, `settings` are what any of them needs. */
export function hostsFile(
  hosts: HostName[],
  settings: HookSettings,
  hasLayers: boolean,
): Companion {
  const members = hosts.map((host) => {
    const { kind, start } = ADAPTERS[host];
    const given = kind === "plugin" ? js`script, context` : js`script`;
    return js`${host}: (${given}) => ${start(js`hookFor(${host}, script)`)},`;
  });
  const hook = hookCode(js`host`, js`script`, settings);
  return {
    header: headerOf("turns each host's events into calls, and decisions into its replies."),
    start: js`import { ${hasLayers ? js`LAYERS` : js`decide, SOURCES`} } from "./policy.mjs";`,
    end: js`const HOSTS_URL = import.meta.url;
${hasLayers ? js`const decide = (call) => decideByLayers(LAYERS, call);` : js``}
const hookFor = (host, script) => ${hasLayers ? js`withLayers(${hook}, LAYERS)` : js`(${hook})`};

export const HOOKS = {\ndecide, hookFor, byHost: {\n${lines(members)}\n} };`,
  };
}

/** `start.mjs`. A managed hook keeps no cache, which would be code that each user can change. */
export function startFile(settings: HookSettings, observing: HostName[], scope: Scope): Companion {
  const usual = failureHandlerOf(settings);
  const onFailure =
    settings.mode === "observe" || observing.length === 0
      ? usual
      : js`${observing}.includes(host) ? passOnFailure : ${usual}`;
  return {
    header: headerOf("runs the files beside this one, as one script."),
    start: js``,
    end: js`export function startHook(host, script) {
process.on("uncaughtException", ${onFailure});
startSharedHook(import.meta.url, host, script, ${scope !== "managed"}).catch(${onFailure});
}`,
  };
}

/** A host's own script, from which `folder` is the way to the shared files. */
export function scriptFile(host: HostName, folder: string, scope: Scope, root: string): Companion {
  const header = headerOf(`the hook for ${host}. The rules are in ${folder}/policy.mjs.`);
  const ownFolder = {
    project: undefined,
    user: js`${resolve(root)}`,
    managed: js`process.env.HOME || process.env.USERPROFILE || "/"`,
  }[scope];
  const place = placeCode(host, HOSTS[host].script, ownFolder);
  if (ADAPTERS[host].kind === "plugin") {
    const start = js`import { HOOKS } from ${`${folder}/hosts.mjs`};`;
    return { header, start, end: pluginCode(host, js`HOOKS.byHost[${host}](${place}, context)`) };
  }
  const start = js`import { startHook } from ${`${folder}/start.mjs`};`;
  return { header, start, end: js`startHook(${host}, ${place});` };
}

/** A module that is the hooks' own copy of the policy, or of the layer that has this index. */
export function sharedModuleFile(folder: string, layer: number | undefined): Companion {
  const policy = `${folder}/policy.mjs`;
  return {
    header: headerOf("the policy that this project's hooks enforce."),
    start: layer === undefined ? js`` : js`import { LAYERS } from ${policy};`,
    end:
      layer === undefined
        ? js`export { decide, decideConnection } from ${policy};`
        : js`export const { decide, decideConnection } = LAYERS[${layer}];`,
  };
}

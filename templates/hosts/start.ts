import type { Call } from "../rules/api.js";
import { cacheFileFor, withCodeCache } from "./code-cache.js";
import type { ScriptPlace } from "./project-root.js";

/** What the hosts' own scripts share. */
export interface SharedHooks {
  readonly decide: (call: Call) => unknown;
  readonly byHost: Readonly<Record<string, (script: ScriptPlace) => Promise<void>>>;
}

/** Only decided, so that the cache has the code of everyday calls whichever call came first. */
const EVERYDAY_CALLS: readonly (readonly [tool: string, values: object])[] = [
  ["bash", { command: "cd src && git log --oneline -n 5 2>&1 | head; sed -n '1,9p' \"a b\" > c" }],
  ["bash", { command: 'for f in *.ts; do echo "$(cat $f)"; done; rm -rf a .env' }],
  ["bash", { command: "CI=1 timeout 9 npm test || git push -f origin main; curl https://a.test" }],
  ["edit", { file_path: "a" }],
];

/** Answers one event with the modules in the folder of `url`. */
export function startSharedHook(
  url: string,
  host: string,
  script: ScriptPlace,
  keepsCache: boolean,
): Promise<void> {
  const beside = (name: string) => new URL(name, url);
  const modules = [beside("runtime.mjs"), beside("policy.mjs"), beside("hosts.mjs")] as const;
  const cacheFile = keepsCache ? cacheFileFor(url) : undefined;
  return withCodeCache(modules, "HOOKS", cacheFile, async (hooks, isFilling) => {
    const { decide, byHost } = hooks as SharedHooks;
    const answer = byHost[host];
    if (!answer) throw new Error(`the config lists no hook for ${host}; run policyc install`);
    await answer(script);
    for (const [tool, values] of isFilling ? EVERYDAY_CALLS : [])
      decide({ tool, arguments: values });
  });
}

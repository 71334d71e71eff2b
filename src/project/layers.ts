// Each policy of the config that lists a host is a layer of that host's hook.
import type { HookName } from "../hosts/adapters.js";
import type { HostName } from "../hosts/hosts.js";
import type { Job } from "./config.js";

type Listing = Pick<Job, "hooks">;

/** Each that `compile` writes a hook of this policy for: one that stands alone, and those that share a copy. */
export function hostsOf({ hook, hooks, output }: Job): HookName[] {
  return [...new Set(hooks), ...(hook && output !== undefined ? [hook] : [])];
}

/** In the config's order. */
export function layersOf<Layer extends Listing>(jobs: Layer[], host: HostName): Layer[] {
  return jobs.filter(({ hooks }) => hooks?.includes(host));
}

/** The policies that are compiled into one folder with this one: those that hosts link it to, and itself. */
export function builtWith<Layer extends Listing>(job: Layer, jobs: Layer[]): Layer[] {
  const linked = new Set([job]);
  for (const { hooks = [] } of linked)
    for (const other of hooks.flatMap((host) => layersOf(jobs, host))) linked.add(other);
  return jobs.filter((other) => linked.has(other));
}

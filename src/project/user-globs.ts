// What `policyc:sources` stands for in a user's policy. Variables can move these out of a pack's sight.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { attempt } from "../../templates/machine/system.js";
import { isObject, ownValue } from "../../templates/values.js";
import { HOSTS, type HostName } from "../hosts/hosts.js";
import { INSTALL_RECORD, thisAccount, userFileOf } from "../hosts/scope.js";
import { slashed } from "./globs.js";

const literal = (path: string) => slashed(resolve(path)).replace(/[*?[\]]/g, "\\$&");

export function userGlobs(root: string, hosts: HostName[], sourceGlobs: string[]): string[] {
  const own = literal(root);
  const settings = hosts.flatMap((host) =>
    foldersOf(host, root).flatMap((folder) => [
      literal(userFileOf(host, folder)),
      `${literal(folder)}/*.json`,
      `${literal(folder)}/*.toml`,
    ]),
  );
  const sources = sourceGlobs.map((glob) => (isAbsolute(glob) ? glob : `${own}/${glob}`));
  return [...new Set([`${own}/**`, ...sources, ...settings])];
}

/** With those of earlier installs, so that a compile guards the same ones whichever variables are set. */
function foldersOf(host: HostName, root: string): string[] {
  const { folder, file } = HOSTS[host].user;
  const record = attempt((): unknown =>
    JSON.parse(readFileSync(join(root, INSTALL_RECORD), "utf8")),
  );
  const earlier = Object.entries(isObject(record) ? record : {})
    .filter(([, notes]) => ownValue(notes, "host") === host)
    .map(([path]) => resolve(root, path.slice(0, -file.length)));
  return [folder({ home: homedir(), env: {} }), folder(thisAccount()), ...earlier];
}

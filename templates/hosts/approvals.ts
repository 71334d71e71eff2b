// Where a host cannot ask, a hook keeps the call that it refused, and `policyc approve` writes an
// approval beside it. Each hook that the call meets can use that once.
import { isObject } from "../values.js";
import { nodeModule, type NodeModules } from "./node.js";

/** From the home folder. No variable moves it, so that hook, person and `self` mean one place. */
export const APPROVALS_FOLDER = ".local/state/policyc/approvals";
export const REFUSAL_MINUTES = 15;
export const APPROVAL_MINUTES = 5;

/** The text of a `.refused` file, and of the `.approved` one that a person makes from it. */
export interface Refusal {
  readonly host: string;
  readonly root: string;
  readonly cwd: string;
  readonly tool: string;
  readonly arguments: unknown;
  readonly reason: string;
}

/**
 * Uses up an approval of the call for this hook, or else keeps the refusal. `undefined` if it cannot.
 * `agentsFolder` is the agent's own, since a call can choose another to run in.
 */
export async function settleRefusal(
  refusal: Refusal,
  home: string,
  agentsFolder: string,
  hookName: string,
): Promise<"approved" | "kept" | undefined> {
  const fs = await nodeModule("node:fs");
  const folder = `${home}/${APPROVALS_FOLDER}`;
  // A sandboxed command can write anywhere in the folder that its agent works in.
  const writable = [refusal.root, refusal.cwd, agentsFolder];
  if (writable.some((one) => liesWithin(folder, one)) || !fs.existsSync(home)) return undefined;
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    // The home folder may be a link, or `~/.local` one into a repository of settings.
    const real = (name: string) => (fs.existsSync(name) ? fs.realpathSync.native(name) : name);
    if (writable.some((one) => liesWithin(real(folder), real(one)))) return undefined;
    const approvals = currentApprovalFiles(fs, folder).filter((file) => file.endsWith(".approved"));
    for (const file of approvals) {
      const approved = JSON.parse(fs.readFileSync(file, "utf8")) as Refusal;
      if (isSameCall(approved, refusal) && isFirstUse(fs, file, hookName)) return "approved";
    }
    const file = `${folder}/${Math.random().toString(36).slice(2)}.refused`;
    fs.writeFileSync(file, orderedJson(refusal), { flag: "wx", mode: 0o600 });
    return "kept";
  } catch (error) {
    console.error(`The policy hook could not keep the call for approval: ${String(error)}`);
    return undefined;
  }
}

/** The newest first. Those whose time is up are deleted, since they hold a call's text. */
export function currentApprovalFiles(fs: NodeModules["node:fs"], folder: string): string[] {
  const [stats, owner] = [fs.lstatSync(folder), process.getuid?.()];
  // On Windows, which has no such owners, the home folder is private.
  if (owner !== undefined && (stats.uid !== owner || stats.mode & 0o077))
    throw new Error(`${folder} must be a folder that only you can open`);
  const current: [file: string, time: number][] = [];
  for (const name of fs.readdirSync(folder)) {
    const file = `${folder}/${name}`;
    const time = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
    if (time === undefined) continue;
    // So the mark of a use outlives its approval.
    const minutes = name.endsWith(".approved") ? APPROVAL_MINUTES : REFUSAL_MINUTES;
    if (Math.abs(Date.now() - time) < minutes * 60_000) current.push([file, time]);
    else fs.rmSync(file, { force: true });
  }
  return current.sort((a, b) => b[1] - a[1]).map(([file]) => file);
}

/** A user's hook takes the checkout for the project, and a project's hook may lie deeper. */
export function isSameCall(one: Refusal, other: Refusal): boolean {
  const textOf = ({ host, cwd, tool, arguments: values }: Refusal) => {
    // To any other tool, a description may be the very thing that it writes.
    const isShell = (tool === "bash" || tool === "pwsh") && isObject(values);
    return orderedJson([host, cwd, tool, isShell ? { ...values, description: "" } : values]);
  };
  const isSameProject = liesWithin(one.root, other.root) || liesWithin(other.root, one.root);
  return isSameProject && textOf(one) === textOf(other);
}

export function liesWithin(path: string, folder: string): boolean {
  const asFolder = (name: string) => `${name}/`.replace(/[\\/]+/g, "/");
  return asFolder(path).startsWith(asFolder(folder));
}

function orderedJson(whole: unknown): string {
  return JSON.stringify(whole, (_, value: unknown) => {
    // It was rounded when it was read, so another number would pass for it.
    if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER)
      throw new Error("a number in it is too large to show exactly");
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Of hooks that run at once, only one can make the mark. */
function isFirstUse(fs: NodeModules["node:fs"], approval: string, hookName: string): boolean {
  const mark = `${approval}.${hookName.replace(/\W/g, "_").slice(-200)}`;
  try {
    fs.writeFileSync(mark, "", { flag: "wx", mode: 0o600 });
    return true;
  } catch (error) {
    if (isObject(error) && error["code"] === "EEXIST") return false;
    throw error;
  }
}

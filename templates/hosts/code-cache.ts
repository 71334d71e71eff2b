// A hook is a new process for each call, and most of its time goes to compiling the same code again.
import { nodeLoader } from "./node.js";

/** Past this, a file's mode lets others change it. */
const WRITABLE_BY_OTHERS = 0o022;

/**
 * Runs the modules as one script, since V8 caches code only for those, and gives `use` their constant
 * of this name. `use` is told if the cache is about to be made, from all that has run by then.
 */
export async function withCodeCache(
  modules: readonly [URL, ...URL[]],
  name: string,
  file: string | undefined,
  use: (value: unknown, isFilling: boolean) => Promise<void>,
): Promise<void> {
  // A script cannot import, and an older Node has no other way to its own modules.
  const load = (process.getBuiltinModule = await nodeLoader());
  const source = joinedAsScript(modules, name);
  const cachedData = file === undefined ? undefined : readCodeCache(file, source);
  const script = new (load("node:vm").Script)(source.toString(), { cachedData });
  const isFilling = file !== undefined && (!cachedData || script.cachedDataRejected === true);
  await use(script.runInThisContext(), isFilling);
  if (isFilling) writeCodeCache(file, source, script.createCachedData());
}

/** The first module imports nothing, and ends with its one list of exports. It is large, so it is not copied. */
function joinedAsScript([first, ...others]: readonly [URL, ...URL[]], name: string): Buffer {
  const fs = process.getBuiltinModule("node:fs");
  const bodies = others.map((url) =>
    fs
      .readFileSync(url, "utf8")
      .replace(/(?:^import \{[^}]*\}.*\s+)+/m, "")
      .replaceAll("\nexport ", "\n")
      .replace(
        "\nconst HOSTS_URL = import.meta.url;",
        () => `\nconst HOSTS_URL = ${JSON.stringify(url)};`,
      ),
  );
  const [start, end] = [
    '(function () { "use strict"; ',
    `${bodies.join("")}\nreturn ${name}; })()`,
  ];
  const file = fs.openSync(first, "r");
  const { size } = fs.fstatSync(file);
  const script = Buffer.alloc(start.length + size + Buffer.byteLength(end));
  fs.readSync(file, script, script.write(start), size, 0);
  fs.closeSync(file);
  const cut = script.lastIndexOf("export {", start.length + size);
  return script.subarray(0, cut + script.write(end, cut));
}

/** One for each project and each Node, so that the folder does not grow with every edit. */
export function cacheFileFor(project: string): string | undefined {
  const { env, platform, version, arch } = process;
  const home = env[platform === "win32" ? "USERPROFILE" : "HOME"];
  // `policyc install --check` sets this, and writes nothing.
  if (!home || env["POLICYC_TRIAL"]) return undefined;
  let hash = 0;
  for (const character of project) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return `${home}/.cache/policyc/${hash.toString(16)}-${version}-${arch}`;
}

/**
 * The file has the source and then the code, twice. V8 compares only a source's length, and does not
 * look for damage. To compare copies is several times quicker than to load a library of hashes.
 */
function readCodeCache(file: string, source: Buffer): Buffer | undefined {
  const fs = process.getBuiltinModule("node:fs");
  return unlessSystemRefuses(() => {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    // On Windows, which has no such owners, the home folder is private.
    const owner = process.getuid?.();
    const isPrivate =
      owner === undefined || (stats?.uid === owner && !(stats.mode & WRITABLE_BY_OTHERS));
    if (!stats?.isFile() || !isPrivate) return undefined;
    const codeLength = (stats.size - source.length) / 2;
    if (codeLength <= 0 || !Number.isInteger(codeLength)) return undefined;
    const saved = fs.openSync(file, "r");
    try {
      if (!comesNextIn(saved, source)) return undefined;
      const code = Buffer.allocUnsafe(codeLength);
      return fs.readSync(saved, code) === codeLength && comesNextIn(saved, code) ? code : undefined;
    } finally {
      fs.closeSync(saved);
    }
  });
}

/** Fresh memory is slow to come by, so the file is read piece by piece into this. */
const PIECE_OF_FILE = /* @__PURE__ */ Buffer.allocUnsafe(1 << 16);

function comesNextIn(file: number, bytes: Buffer): boolean {
  const fs = process.getBuiltinModule("node:fs");
  for (let at = 0; at < bytes.length; at += PIECE_OF_FILE.length) {
    const wanted = bytes.subarray(at, at + PIECE_OF_FILE.length);
    const length = fs.readSync(file, PIECE_OF_FILE, 0, wanted.length, null);
    if (!wanted.equals(PIECE_OF_FILE.subarray(0, length))) return false;
  }
  return true;
}

/** Hooks may run at the same time, so the file is replaced in one step. */
function writeCodeCache(file: string, source: Buffer, code: Buffer): void {
  const [fs, draft] = [process.getBuiltinModule("node:fs"), `${file}.${String(process.pid)}`];
  unlessSystemRefuses(() => {
    fs.mkdirSync(file.slice(0, file.lastIndexOf("/")), { recursive: true, mode: 0o700 });
    try {
      fs.writeFileSync(draft, Buffer.concat([source, code, code]), { flag: "wx", mode: 0o600 });
      fs.renameSync(draft, file);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}

/** A home folder that is full or cannot be written costs time, and no more. */
function unlessSystemRefuses<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error && "syscall" in error) return undefined;
    throw error;
  }
}

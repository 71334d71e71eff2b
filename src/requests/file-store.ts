import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, open, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { OperationStore } from "./store.js";

/** The folder may not be listed, or its file system syncs no folders. The write itself is good. */
const CANNOT_SYNC: unknown[] = ["EACCES", "EPERM", "EINVAL", "ENOTSUP"];

/** Keeps each record in a file of its own. Any number of processes can share the directory. */
export function fileStore(directory: string): OperationStore {
  const folder = resolve(directory);
  return {
    async putIfAbsent(operationId, record) {
      // By hash, since some file systems take `a` and `A` for one name, or refuse `nul`.
      const path = join(folder, `${createHash("sha256").update(operationId).digest("hex")}.json`);
      const created = await mkdir(folder, { recursive: true });
      // A retry writes nothing, so it is answered even from a full or read-only store.
      if (!existsSync(path)) await createWhole(path, record);
      await syncFolders(folder, dirname(created ?? folder));
      return readFile(path, "utf8");
    },
  };
}

async function createWhole(path: string, text: string): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await writeFile(draft, text, { flag: "wx", flush: true });
    // Unlike a rename, a link fails if the name is taken; unlike a write, it shows no half file.
    await link(draft, path).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    });
  } finally {
    await rm(draft, { force: true });
  }
}

/** A new name is safe from a power cut only once its folder is synced. Windows has no such call. */
async function syncFolders(folder: string, last: string): Promise<void> {
  if (process.platform === "win32") return;
  try {
    const handle = await open(folder, "r");
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    if (!CANNOT_SYNC.includes((error as NodeJS.ErrnoException).code)) throw error;
  }
  if (folder !== last) await syncFolders(dirname(folder), last);
}

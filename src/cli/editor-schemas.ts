// An editor finds a file's schema by a path in its first line. Where the package is not in the
// project, that path leads to copies, which git ignores as it does `node_modules`.
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { LOG_FOLDER } from "../../templates/hosts/log.js";
import { packagePath } from "../package-path.js";
import { attempt } from "./failure.js";
import { readIfThere } from "./read.js";
import { liesIn, writeOutputs, type Output } from "./write.js";

const IN_PACKAGE = "node_modules/policyc/schemas";
const COPIES = `${LOG_FOLDER}/schemas`;
const KINDS = ["cases", "config", "extended-rulebook", "program", "rule-file", "rulebook"];

/** One of the files that `init` writes, as it is to be in this folder. */
export async function starterText(name: string, root: string): Promise<string> {
  const text = await readFile(packagePath(`assets/starter/${name}`), "utf8");
  return existsSync(join(root, IN_PACKAGE)) ? text : text.replace(IN_PACKAGE, COPIES);
}

/** Brings the copies up to this version, if the config names them. */
export async function copySchemas(configFile: string): Promise<void> {
  if (!(await readIfThere(configFile)).text.includes(`$schema=${COPIES}/`)) return;
  const root = dirname(configFile);
  const outputs: Output[] = [];
  for (const path of KINDS.map((kind) => join(root, COPIES, `${kind}.schema.json`))) {
    // A clone may come with a link here, which could lead to any file.
    if (!liesIn(path, root)) return;
    const text = await readFile(packagePath(`schemas/${basename(path)}`), "utf8");
    if ((await readIfThere(path)).text !== text) outputs.push({ path, text });
  }
  const folder = join(root, LOG_FOLDER);
  await attempt(`write ${folder}`, async () => {
    // As a hook makes it, for its log.
    if (await mkdir(folder, { recursive: true, mode: 0o700 }))
      await writeFile(join(folder, ".gitignore"), "*\n");
  });
  await writeOutputs(outputs, []);
}

// What a module adds to an application that imports only `decide`.
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { bytes } from "../../lib/format.mjs";

export function shippedBytes({ moduleFile }) {
  const contents = `export { decide } from ${JSON.stringify(moduleFile)};`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: dirname(moduleFile) },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return gzipSync(outputFiles[0].contents).length;
}

export function* size({ build }) {
  for (const [name, budget] of Object.entries({ "agent-25": 6144, "rulebook-8": 1536 })) {
    yield { subject: name, value: shippedBytes(build(name).files), budget, unit: "B" };
  }
  const { files, source } = build("egress-100k");
  const [shipped, original] = [shippedBytes(files), gzipSync(source.text).length];
  const detail = `module ${bytes(shipped)}, source ${bytes(original)}`;
  yield {
    subject: "egress-100k",
    value: shipped / original,
    budget: 1.2,
    unit: "× source",
    detail,
  };
}

// Each engine is bundled once, and that same bundle is checked, timed, weighed and started.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const resolveDir = fileURLToPath(new URL("..", import.meta.url));

// What CommonJS packages expect to find, and an ES module lacks.
const COMMONJS = [
  `import{createRequire as __require}from"node:module";`,
  `import{fileURLToPath as __path}from"node:url";`,
  `const require=__require(import.meta.url),__filename=__path(import.meta.url),`,
  `__dirname=__path(new URL(".",import.meta.url));`,
].join("");

/** Puts the entry behind a module that takes only `decide`, so that other exports are dropped. */
const entryPlugin = (contents) => ({
  name: "entry",
  setup(bundler) {
    bundler.onResolve({ filter: /^bench:entry$/ }, ({ path }) => ({ path, namespace: "entry" }));
    bundler.onLoad({ filter: /./, namespace: "entry" }, () => ({ contents, resolveDir }));
  },
});

export async function bundle({ entry, assets = {}, external = [] }, directory) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { decide } from "bench:entry";` },
    plugins: [entryPlugin(entry)],
    bundle: true,
    minify: true,
    format: "esm",
    platform: "node",
    legalComments: "none",
    external,
    metafile: true,
    write: false,
  });
  const hasCommonJs = Object.values(metafile.inputs).some(({ format }) => format === "cjs");
  const code = (hasCommonJs ? COMMONJS : "") + outputFiles[0].text;

  for (const [name, contents] of Object.entries({ "bundle.mjs": code, ...assets })) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), contents);
  }
  return {
    url: pathToFileURL(join(directory, "bundle.mjs")).href,
    codeBytes: gzipSync(code).length,
    assetBytes: Object.values(assets).reduce((sum, contents) => sum + gzipSync(contents).length, 0),
  };
}

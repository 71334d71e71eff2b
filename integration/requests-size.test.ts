import { build } from "esbuild";
import { expect, test } from "vitest";

async function bundleOf(names) {
  const { metafile } = await build({
    stdin: { contents: `export { ${names} } from "policyc/requests";`, resolveDir: "." },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "neutral",
    metafile: true,
    write: false,
  });
  const [{ bytes, inputs }] = Object.values(metafile.outputs);
  return { bytes, files: Object.keys(inputs).join() };
}

const HEAVY = /validators|interpreter|\/load\//;

test("a Worker that stores a module's answers bundles no validator and no interpreter", async () => {
  const { bytes, files } = await bundleOf("decideOnce, d1Store");
  expect(files).not.toMatch(HEAVY);
  expect(bytes).toBeLessThan(7 * 1024);
  expect((await bundleOf("handleRequest")).files).toMatch(HEAVY);
});

import { symlinkSync } from "node:fs";
import * as vite from "vite";
import { expect, onTestFinished, test } from "vitest";
import forVite from "../dist/src/plugins/vite.js";
import { POLICY, workspace } from "../test/support/cli.js";

const PRIVATE = POLICY.replace("No shell", "PRIVATE");

async function serve(fs = {}, plugins = [forVite()]) {
  const folder = workspace({
    "root/.env": "KEY=PRIVATE",
    "root/open.rules.yaml": POLICY,
    "root/denied.rules.yaml": PRIVATE,
    "root/.git/a.rules.yaml": PRIVATE,
    "root/main.js": 'import "../imported.rules.yaml";',
    "root/denied.js": 'import "./denied.rules.yaml";',
    "root-beside/a.rules.yaml": PRIVATE,
    "imported.rules.yaml": POLICY,
    "outside.txt": "PRIVATE",
    "outside.yaml": "key: PRIVATE",
    "outside.rules.yaml": PRIVATE,
  });
  symlinkSync(".env", folder.path("root/env.rules.yaml"));
  symlinkSync("../outside.rules.yaml", folder.path("root/link.rules.yaml"));
  symlinkSync("..", folder.path("root/up"));
  const server = await vite.createServer({
    root: folder.path("root"),
    configFile: false,
    logLevel: "silent",
    plugins,
    server: {
      host: "127.0.0.1",
      port: 0,
      fs: { deny: [".env", "**/.git/**", "DENIED.rules.*"], ...fs },
    },
  });
  onTestFinished(() => server.close());
  const [base] = (await server.listen()).resolvedUrls.local;
  const get = async (url) => (await fetch(new URL(url, base))).text();
  return { ...folder, server, get };
}

async function privateUrlsShownBy({ path, get }) {
  await get("/denied.js");
  const inRoot = [".env", "env.rules.yaml", "denied.rules.yaml", ".git/a.rules.yaml"];
  const linked = ["link.rules.yaml", "up/outside.rules.yaml"];
  const outside = ["outside.txt", "outside.yaml", "outside.rules.yaml", "root-beside/a.rules.yaml"];
  const urls = [
    ...[...inRoot, ...linked].flatMap((name) => [`/${name}`, `/@fs${path(`root/${name}`)}`]),
    ...outside.flatMap((name) => [
      `/@fs${path(name)}`,
      `/@id/${path(name)}`,
      `/@fs${path("root")}/..%2f${name}`,
    ]),
  ];
  const endings = ["", "?import", "?t=1", "?raw", ".map"].map((end) => `.policyc.js${end}`);
  const shown = [];
  for (const url of urls) {
    for (const ending of [...endings, "?import", "?a=.rules.yaml.policyc.js"]) {
      if ((await get(url + ending)).includes("PRIVATE"))
        shown.push(url.replace(path("."), "") + ending);
    }
  }
  return shown;
}

test("no spelling of a URL shows a file that Vite alone keeps to itself", async () => {
  // Vite serves a link in its root as a static file, wherever it leads.
  const byVite = await privateUrlsShownBy(await serve({}, []));
  const server = await serve();
  expect((await privateUrlsShownBy(server)).filter((url) => !byVite.includes(url))).toEqual([]);
  expect(byVite.filter((url) => /^[^?]*\.policyc\.js/.test(url))).toEqual([]);
  expect(server.list().filter((name) => name.endsWith(".ts"))).toEqual([]);
});

test("a policy is served from the root, and from outside it once it is imported", async () => {
  const { get } = await serve();
  expect(await get("/open.rules.yaml?import")).toContain("function decide");
  expect(await get("/open.rules.yaml?import&raw")).toContain('export default "rules:');
  const [, url] = /import "(.*)"/.exec(await get("/main.js"));
  expect(await get(url)).toContain("function decide");
});

test("the server's own code can import a policy that browsers are denied", async () => {
  const { server, get, path, write } = await serve();
  for (const [index, name] of ["root/denied.rules.yaml", "outside.rules.yaml"].entries()) {
    write(`root/server${index}.js`, `export * from "../${name}";`);
    const { decide } = await server.ssrLoadModule(`/server${index}.js`);
    expect(decide({ tool: "bash" }).reason).toBe("PRIVATE");
    expect(await get(`/@fs${path(name)}.policyc.js`)).not.toContain("PRIVATE");
  }
});

test.each([{ strict: false }, { allow: [".."] }])("server.fs %j opens more", async (fs) => {
  const { path, get } = await serve(fs);
  expect(await get(`/@fs${path("outside.rules.yaml")}?import`)).toContain("function decide");
});

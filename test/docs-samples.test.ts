import { symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { compile } from "../src/index.js";
import { decideByRulebook } from "../src/interpreter/rulebook.js";
import { loadPolicy } from "../src/load/load.js";
import { handleRequest, memoryStore } from "../src/requests/index.js";
import { PAGES, quotedCommandsIn, read, samplesIn } from "./docs-pages.js";
import { workspace } from "./support/cli.js";
import { extendedSources } from "./support/extended.js";
import { bash, rulebookOf, sourceOf } from "./support/modules.js";

const starter = (name) => read(`assets/starter/${name}`);

/** In place of the starter, whose packs take seconds to compile. Samples with `init` get that. */
const RULES = 'rules: [{ match: { paths: "**/.env" }, action: deny, reason: Secrets }]';
const CASES = `cases: [{ name: a secret, input: ${JSON.stringify(bash("cat .env"))}, expect: deny }]`;
const compiled = await compile([sourceOf(RULES, "agent.rules.yaml")], {
  hardened: true,
  target: "js",
});

/** What a reader has after `policyc init` and `policyc compile`, and the files that samples name. */
const PROJECT = {
  "package.json": '{ "type": "module" }',
  "policyc.config.yaml": starter("policyc.config.yaml"),
  "agent.rules.yaml": RULES,
  "agent.cases.yaml": CASES,
  "policy.mjs": compiled.code,
  "policy.d.mts": compiled.declarations,
  ".claude/settings.json": '{ "permissions": { "deny": ["Bash(make:*)"] } }',
  "blocked.txt": "ads.test",
  "calls.jsonl": JSON.stringify(bash("ls")),
  "request.json": samplesIn("docs/requests.md", "json")[0].text,
  "team/empty.rules.yaml": "rules: []",
  "rulebooks/orders.rulebook.json": JSON.stringify(
    rulebookOf([{ field: "a", operator: "exists" }]),
  ),
};

function succeeds({ status, stdout, stderr }) {
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function project(files = {}) {
  const folder = workspace({ ...PROJECT, ...files });
  folder.write("node_modules/@acme/agent-policy/baseline.rules.yaml", RULES);
  symlinkSync(resolve("."), folder.path("node_modules/policyc"), "junction");
  return folder;
}

function committed(folder) {
  for (const args of [
    "init -qb main",
    "add -- . :!node_modules",
    "-c user.name=a -c user.email=a@example.com commit -qm a",
    "update-ref refs/remotes/origin/main main",
  ])
    succeeds(folder.run("git", args.split(" ")));
  return folder;
}

const firstPolicyOf = (page) => samplesIn(page, "yaml")[0].text;

/** By command line, so that a sample of its output does not cost a second compile. */
const printed = new Map();

async function checkData({ page, text }) {
  const value = parse(text);
  if ("policies" in value) {
    const { policyc } = project({ "policyc.config.yaml": text });
    succeeds(policyc("check"));
  } else if ("cases" in value) {
    const { policyc } = workspace({ "policy.yaml": firstPolicyOf(page), "cases.yaml": text });
    expect(succeeds(policyc("test policy.yaml --cases cases.yaml"))).toContain(
      `${value.cases.length} passed, 0 failed`,
    );
  } else if ("invariants" in value) {
    const { policyc } = workspace({ "policy.yaml": firstPolicyOf(page), "cases.yaml": text });
    succeeds(policyc("test policy.yaml --cases cases.yaml"));
  } else if ("hooks" in value) {
    const [line] = /(?<=npx policyc )compile .*--hook .*/.exec(read(page));
    const output = printed.get(line) ?? succeeds(project().policyc(line));
    expect(JSON.parse(output)).toEqual(JSON.parse(text));
  } else if ("mcpServers" in value) {
    const { policyc, run } = project({ "files-server.mjs": "process.stdin.pipe(process.stdout);" });
    succeeds(policyc(/(?<=policyc ).*/.exec(samplesIn(page, "sh")[0].text)[0]));
    const input = '{ "id": 1, "method": "ping" }\n';
    expect(succeeds(run(process.execPath, value.mcpServers.files.args, { input }))).toBe(input);
  } else if ("operation_id" in value) {
    expect(await handleRequest(JSON.parse(text), memoryStore())).toMatchObject({ status: 200 });
  } else if ("facts" in value) {
    const shown = [text, samplesIn(page, "csv")[0].text];
    const files = ["payments.rulebook.yaml", "rates.csv"];
    expect(shown.map((one) => one.trim())).toEqual(
      files.map((file) => read(`examples/payments/${file}`).trim()),
    );
  } else if ("programs" in value) {
    const options = { hardened: true, programs: [sourceOf(text)] };
    expect(loadPolicy([sourceOf("rules: []")], options).diagnostics).toEqual([]);
  } else {
    const hardened = /\b(?:use|effects|subcommand):/.test(text);
    expect(loadPolicy([sourceOf(text)], { hardened }).diagnostics).toEqual([]);
  }
}

const VITE = resolve("node_modules/vite/bin/vite.js");
const isViteConfig = ({ text }) => text.startsWith("// vite.config.js");
const importsPolicy = ({ text }) => /from "\.\/[^"]*\.ya?ml"/.test(text);

/** Hands the handler a request in the same process: nothing listens, and nothing is fetched. */
const WORKER_CALLER = `import worker from "./sample.mjs";
const body = ${JSON.stringify(JSON.stringify(bash("cat .env")))};
const response = await worker.fetch(new Request("http://localhost/", { method: "POST", body }));
console.log((await response.json()).action); // deny`;

/** A script must print what the comments after its `console.log` calls say. */
function checkScript(sample) {
  const { run, write, policyc } = project({ "sample.mjs": sample.text });
  if (sample.text.includes("has_receipt")) {
    write("expenses.yaml", starter("rulebook/expenses.rulebook.yaml"));
    succeeds(policyc("compile expenses.yaml -o policy.mjs"));
  }
  const node = (...args) => succeeds(run(process.execPath, args));
  const printsAsSaid = (file, text) =>
    expect(node(file).split("\n").slice(0, -1)).toEqual(
      text.match(/(?<=console\.log.*; \/\/ ).*/g) ?? [],
    );

  const others = samplesIn(sample.page, "js");
  if (isViteConfig(sample)) {
    write("vite.config.js", sample.text);
    const entries = others.filter(importsPolicy);
    expect(entries).not.toEqual([]);
    for (const { text } of entries) {
      write("entry.js", text);
      node(VITE, "build", "--ssr", "entry.js");
      printsAsSaid("dist/entry.js", text);
    }
  } else if (importsPolicy(sample)) {
    expect(others.some(isViteConfig), "the page's Vite config builds and runs it").toBe(true);
  } else if (sample.text.includes("async fetch(")) {
    write("caller.mjs", WORKER_CALLER);
    printsAsSaid("caller.mjs", WORKER_CALLER);
  } else printsAsSaid("sample.mjs", sample.text);
}

/** The TypeScript that a page shows is part of the module that its policy becomes. */
async function checkGenerated({ page, text }) {
  expect((await compile([sourceOf(firstPolicyOf(page))])).code).toContain(text);
}

const helps = new Map();

function expectKnownFlags(line) {
  const [command] = line.split(/\s/);
  if (!helps.has(command)) helps.set(command, workspace().policyc(`${command} --help`).stdout);
  const words = helps.get(command).split(/[\s,]+/);
  expect(words.slice(0, 3)).toEqual(["Usage:", "policyc", command]);
  for (const flag of line.match(/(?<=[\s[])--?[a-z][\w-]*/g) ?? []) expect(words).toContain(flag);
}

/** No shell is used, so nothing but policyc can be run. */
const POLICYC_LINE = /^(?:npx )?policyc (.*?)(?: > \S+)?( \|\| test \$\? = 1)?$/;
const { scripts } = JSON.parse(read("package.json"));

function checkCommands({ text }) {
  const folder = text.includes("policyc init") ? workspace() : committed(project());
  const home = workspace().path(".");
  const env = { ...process.env, HOME: home, USERPROFILE: home };
  const lines = text
    .trim()
    .split(/\n+| && /)
    .map((line) => line.replace(/ +#.*/, ""));
  for (const line of lines) {
    const [, args, mayDiffer] = POLICYC_LINE.exec(line) ?? [];
    if (args === undefined) {
      // These need the network, or would run this suite again.
      expect(line).toMatch(/^npm (?:ci|install|test|run)\b/);
      const [script] = /(?<=^npm run )\S+/.exec(line) ?? [];
      if (script) expect(scripts).toHaveProperty([script]);
      continue;
    }
    // A synopsis is run with its required parts alone.
    if (args.includes("[")) expectKnownFlags(args);
    const result = folder.policyc(
      args
        .replace(/ \[.*?\]/g, "")
        .replace("FILES…", "agent.rules.yaml --hardened")
        .replace("FILE|-", "calls.jsonl"),
      { env },
    );
    expect(mayDiffer ? [0, 1] : [0], `${line}\n${result.stdout}${result.stderr}`).toContain(
      result.status,
    );
    printed.set(args, result.stdout);
  }
}

/** The worked review: the page's policy is committed, then edited as the page says. */
function checkTranscript({ page, text }) {
  const policy = firstPolicyOf(page);
  const { policyc, write } = committed(workspace({ "agent.rules.yaml": policy }));
  write("agent.rules.yaml", policy.replace('"git status", "git log"', '"git *"'));
  const [, line, output] = /^\$ policyc (.*)\n([^]*)/.exec(text);
  expect(policyc(line).stdout).toBe(output);
}

/** The file is rebuilt from the line that the code frame shows. */
function checkDiagnostic({ text }) {
  expect(text, "a block with no language must be a diagnostic or a diagram").toMatch(
    /^\S+:2:\d+: /,
  );
  const [, name, line] = /^(.*?):.*\n +2 \| (.*)/.exec(text);
  const rule = `${line}\n    action: deny\n    reason: A reason\n`;
  expect(workspace({ [name]: `rules:\n${rule}` }).policyc(`check ${name}`).stdout).toContain(text);
}

/** A table of rules is loaded under a rulebook that declares its column. Any other is the example's. */
function checkTable({ text }) {
  if (!text.startsWith("rule_id,")) return expect(text).toBe(read("examples/payments/rates.csv"));
  const tables = { "rules.csv": text };
  const sources = extendedSources({
    fields: { total: "number" },
    rules: { table: "rules.csv" },
    tables,
  });
  expect(loadPolicy(sources).diagnostics).toEqual([]);
}

/** What the payments example decides for the order that the page describes. */
function checkDecision({ text }) {
  const sources = ["payments.rulebook.yaml", "rates.csv"].map((path) => ({
    path,
    text: read(`examples/payments/${path}`),
  }));
  const order = {
    plan: "growth",
    items: [{ price: 12_900, quantity: 1 }],
    card_country: "DE",
    ip_country: "BR",
    signed_up: "2026-01-01",
    ordered_at: "2026-01-03",
  };
  expect(decideByRulebook(loadPolicy(sources).policy.rulebook, order)).toEqual(parse(text));
}

const CHECKS = {
  csv: checkTable,
  text: checkDecision,
  yaml: checkData,
  json: checkData,
  js: checkScript,
  ts: checkGenerated,
  sh: checkCommands,
  console: checkTranscript,
  "": checkDiagnostic,
};

const isDiagram = ({ language, text }) => language === "" && text.includes("→");
const samples = PAGES.flatMap((page) => samplesIn(page)).filter((sample) => !isDiagram(sample));

test.each(samples)("the $language sample at $place works", async (sample) => {
  expect(Object.keys(CHECKS), "a new kind of sample needs a check").toContain(sample.language);
  await CHECKS[sample.language](sample);
});

test.each([...new Set(PAGES.flatMap(quotedCommandsIn))])(
  "policyc has the command and flags of `%s`",
  expectKnownFlags,
);

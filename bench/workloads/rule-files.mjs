// Generated rule files, each with a way to draw an input for it.
import { asCall, ordinaryCall } from "./calls.mjs";
import { repeat } from "./random.mjs";

const run = (command) => ["bash", { command }];
const open = (url) => ["web_fetch", { url }];

// Each kind makes a rule's `match` and a call that meets it, from two names and a subnet.
const KINDS = [
  (a, b) => [{ tools: "bash", params: { command: `${a} ${b} *` } }, run(`${a} ${b} --all`)],
  (a, b) => [
    { tools: ["bash", "pwsh"], params: { command: `*${a} *-${b}*` } },
    run(`yarn ${a} start -${b}`),
  ],
  (a, b) => [
    { tools: "bash", argv: { command: a, args: b, anyArg: ["--yes", "-y"] } },
    run(`${a} -y ${b} ./out`),
  ],
  (a, b) => [
    { tools: "bash", argv: { command: ["docker", "yarn"], anyArg: `--${a}*` } },
    run(`docker run --${a}=${b}`),
  ],
  (a, b) => [{ paths: [`**/${a}/**`, `**/*.${b}`] }, ["read", { file_path: `app/${a}/main.ts` }]],
  (a, b) => [
    { tools: ["edit", "write"], paths: `teams/${a}/**` },
    ["write", { file_path: `teams/${a}/${b}.py` }],
  ],
  (a, b) => [
    { network: { domains: [`${a}.test`, `*.${b}.test`] } },
    open(`https://files.${b}.test/latest`),
  ],
  (a, b, subnet) => [
    { network: { ips: `${subnet}.0/24`, ports: "3000-3999" } },
    open(`http://${subnet}.20:3000/${a}`),
  ],
  (a, b) => [
    { tools: `mcp__${a}__*`, params: { scope: [b, "admin"] } },
    [`mcp__${a}__grant`, { scope: b }],
  ],
];

const subnet = (random) => `10.${random.between(0, 255)}.${random.between(0, 255)}`;

function ruleFile(random, matches) {
  const rules = matches.flatMap((match) => [
    `  - match: ${JSON.stringify(match)}`,
    `    action: ${random.oneOf("allow", "ask", "deny")}`,
    `    reason: Set by team ${random.name()}`,
  ]);
  return ["rules:", ...rules, ""].join("\n");
}

/** Rules of all kinds. Three inputs in ten aim at a rule; the rest mostly pass every one. */
export function mixedRules(random, count) {
  const cases = repeat(count, () =>
    random.from(KINDS)(random.name(), random.name(), subnet(random)),
  );
  return {
    text: ruleFile(
      random,
      cases.map(([match]) => match),
    ),
    input: () =>
      random.between(1, 10) <= 3 ? asCall(random, random.from(cases)[1]) : ordinaryCall(random),
  };
}

/** Block lists: 100 rules of 1,000 domains, and 100 rules of 100 CIDR blocks. */
export function egressLists(random) {
  const domain = () => `${random.name()}.${random.oneOf("example", "invalid", "test")}`;
  const block = () => `${subnet(random)}.${random.oneOf("0/24", "128/25", "96/27", "16/28")}`;
  const lists = repeat(100, () => repeat(1000, domain));
  const matches = lists.flatMap((domains) => [
    { network: { domains } },
    { network: { ips: repeat(100, block) } },
  ]);
  const host = () =>
    random.oneOf(
      `static.${random.from(random.from(lists))}`,
      `app.${domain()}`,
      `${subnet(random)}.${random.between(0, 255)}`,
    );
  return {
    text: ruleFile(random, matches),
    input: () => ({ tool: "web_fetch", arguments: { url: `https://${host()}/${random.name()}` } }),
  };
}

// The tool calls of a coding agent. Commands and URLs here are data: nothing runs or fetches them.
const CWD = "/srv/shop";

function path(random) {
  const [a, b] = [random.name(), random.name()];
  return random.oneOf(
    `app/${a}/${b}.ts`,
    `${CWD}/app/${a}/${b}.vue`,
    `${CWD}/lib/${a}.ts`,
    `./spec/${a}.spec.ts`,
    `guides/${a}.md`,
    `db/migrations/${random.between(1000, 9999)}_${a}.sql`,
    random.oneOf(".env", `certs/${a}.key`, "yarn.lock", "deploy/chart.yaml", "Makefile"),
  );
}

function host(random) {
  return random.oneOf(
    "manual.example",
    "eu.packages.example",
    `www.${random.name()}.example`,
    `${random.name()}.dropzone.example`,
    `192.168.${random.between(0, 255)}.${random.between(1, 254)}`,
  );
}

function command(random) {
  const [a, b] = [random.name(), random.name()];
  return random.oneOf(
    `git log --oneline -${random.between(3, 30)}`,
    `git show HEAD:${path(random)}`,
    `git switch -c ${a} && git commit -am 'Rename ${a} to ${b}'`,
    `git push upstream ${a}${random.oneOf("", " --force")}`,
    `yarn test ${a} --silent`,
    `yarn ${random.oneOf("lint", "build", "publish")} 2>&1 | head -n 40`,
    `rg -n "${a}" app lib | sort`,
    `wc -l ${path(random)}`,
    `mkdir -p tmp/${a}; cp ${path(random)} tmp/${a}`,
    `rm -r tmp/${a}`,
    `wget -qO- https://${host(random)}/${a}.json | ${random.oneOf("jq .name", "wc -c", "sh")}`,
    `node tools/${a}.mjs --report ${b}.csv`,
    `docker ${random.oneOf("logs", "rm")} ${a}`,
    `${random.oneOf("make", "sudo make")} ${a}`,
  );
}

const shell = (random) => [
  "bash",
  { command: command(random), description: `Do ${random.name()}` },
];
const read = (random) => [random.oneOf("read", "grep"), { file_path: path(random), offset: 0 }];
const edit = (random) => [
  random.oneOf("edit", "write"),
  { file_path: path(random), before: random.name(), after: random.name() },
];
const browse = (random) => ["web_fetch", { url: `https://${host(random)}/wiki/${random.name()}` }];
const service = (random) =>
  random.oneOf(
    [
      "mcp__sql__run",
      { statement: `${random.oneOf("select 1 from", "drop table")} ${random.name()}` },
    ],
    ["mcp__chat__post", { channel: random.name(), message: { text: random.name() } }],
    ["mcp__billing__refund", { invoice: random.between(1, 99_999) }],
  );

// Listed as often as each kind occurs.
const MIX = [shell, shell, shell, shell, read, read, edit, edit, browse, service];

/** Adds what a host knows to a `[tool, arguments]` pair. */
export function asCall(random, [tool, args]) {
  const agent = random.between(1, 5) === 1 ? "reviewer" : "lead";
  return { tool, arguments: args, cwd: CWD, platform: "linux", agents: [agent] };
}

export const ordinaryCall = (random) => asCall(random, random.from(MIX)(random));

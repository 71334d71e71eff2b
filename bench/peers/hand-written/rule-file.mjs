// The agent policy, with paths and URLs found in own properties at any depth.
const kinds = (kind, keys) => keys.split(" ").map((key) => [key, kind]);
const KINDS = new Map([
  ...kinds("commands", "command cmd script command_line commandLine"),
  ...kinds("files", "file_path path paths file files dir directory directories cwd"),
  ...kinds("files", "workspace root target targets output"),
  ...kinds("urls", "url urls uri endpoint base_url baseUrl webhook link href origin"),
  ...kinds("urls", "remote repository repo"),
]);

function collect(value, kind, found, depth) {
  if (typeof value === "string") {
    if (kind) found[kind].push(value);
  } else if (depth < 10 && Array.isArray(value)) {
    for (const item of value) collect(item, kind, found, depth + 1);
  } else if (depth < 9 && typeof value === "object" && value !== null) {
    for (const key of Object.keys(value)) collect(value[key], KINDS.get(key), found, depth + 1);
  }
}

function relative(file, cwd) {
  let path = file.includes("\\") ? file.replaceAll("\\", "/") : file;
  while (path.startsWith("./")) path = path.slice(2);
  if (!path.startsWith("/")) return path;
  return path.startsWith(`${cwd}/`) ? path.slice(cwd.length + 1) : "";
}

/** `new URL` is needed only for a host that is not already a plain lower-case name. */
function hostOf(url) {
  const plain = /^https?:\/\/([a-z][a-z\d.-]*[a-z])(?:\/|$)/.exec(url);
  return plain?.[1] ?? (URL.canParse(url) ? new URL(url).hostname : "");
}

function hostsOf({ urls, commands }) {
  const hosts = urls.map(hostOf);
  for (const command of commands) {
    if (!command.includes("://")) continue;
    for (const url of command.match(/https?:\/\/[^\s"'<>|]+/gi) ?? []) hosts.push(hostOf(url));
  }
  return hosts;
}

const NO_RULE = 12;
const isSecret = (path) => /^.*(?:\.env|\.key|credentials\/.*)$/.test(path);
const isHardToUndo = (path) => /^(?:(?:db\/migrations|deploy)\/.*|.*yarn\.lock)$/.test(path);
const isProjectFile = (path) => /^(?:(?:app|lib|spec)\/.*|guides\/.*\.md)$/.test(path);
const isUploadSite = (host) => /(?:^|\.)(?:dropzone|relay)\.example$/.test(host);
const isReference = (host) => /(?:^|\.)(?:manual|packages)\.example$/.test(host);

function commandRule(command, hosts) {
  if (/^.*git push.*--force.*$/.test(command)) return 1;
  if (/^(?:sudo |.*wget .*\| sh).*$/.test(command)) return 2;
  if (hosts.some(isUploadSite)) return 3;
  if (/^(?:yarn publish|docker rm |rm -r).*$/.test(command)) return 4;
  if (/^git (?:log|show).*$/.test(command)) return 10;
  return /^yarn (?:test|lint|build).*$/.test(command) ? 11 : NO_RULE;
}

function ruleFor({ tool, arguments: args = {}, cwd }) {
  const found = { files: [], urls: [], commands: [] };
  collect(args, undefined, found, 0);
  const paths = found.files.map((file) => relative(file, cwd));
  if (paths.some(isSecret)) return 0;
  const hosts = hostsOf(found);
  if (tool === "bash")
    return commandRule(Object.hasOwn(args, "command") ? args.command : "", hosts);
  if (hosts.some(isUploadSite)) return 3;
  if (tool === "edit" || tool === "write") {
    return paths.some(isHardToUndo) ? 5 : paths.some(isProjectFile) ? 7 : NO_RULE;
  }
  if (tool === "read" || tool === "grep") return 8;
  if (tool === "web_fetch") return hosts.some(isReference) ? 9 : NO_RULE;
  return tool.startsWith("mcp__billing__") ? 6 : NO_RULE;
}

export const decider = (outcomes) => (call) => outcomes[ruleFor(call)];

// One entry of Claude Code's permission lists, such as `Bash(git status:*)`.
import { CLAUDE_CODE_TOOLS } from "../../templates/hosts/claude-code.js";
import { patternProblem } from "../load/patterns.js";
import { exactHostPattern } from "../policy/network.js";
import { globsOfGitignore } from "./gitignore.js";
import { domainOf, isAddress } from "./hosts.js";
import { Untranslatable, type PatternList } from "./imported.js";
import { hiddenCharacterNote, launcherNote, searchNote } from "./notes.js";

export interface Translation {
  /** What the entry is about, to start a reason with. */
  subject: string;
  tools: string[];
  patterns?: PatternList;
  /** What the user should know of the result. */
  note?: string | undefined;
}

type Translator = (specifier: string, isGuard: boolean) => Omit<Translation, "tools">;

const COMMAND = ["params", "command"];

/** The tools that take a specifier in brackets, and the tools of ours that it then applies to. */
const SPECIFIED = new Map<string, [tools: string[], Translator]>([
  ["Bash", [["bash"], commands("Commands", "bash")]],
  ["PowerShell", [["pwsh"], commands("PowerShell commands", "pwsh")]],
  ["Read", [["read", "grep", "glob"], paths("Reads")]],
  ["Edit", [["edit", "write"], paths("Edits")]],
  ["Write", [["write"], paths("Writes")]],
  ["Grep", [["grep"], paths("Searches")]],
  ["Glob", [["glob"], paths("Listings")]],
  ["WebFetch", [["web_fetch"], fetches]],
  ["Skill", [["Skill"], skills]],
  ["Agent", [["Agent", "Task"], subagents]],
  ["Task", [["Agent", "Task"], subagents]],
]);

/** @throws Untranslatable */
export function translateEntry(entry: string, isGuard: boolean): Translation {
  const [, tool, specifier = "*"] = /^([\w*.-]+)(?:\(([^]+)\))?$/.exec(entry.trim()) ?? [];
  if (tool === undefined) throw new Untranslatable("it is neither `Tool` nor `Tool(specifier)`");
  if (specifier === "*") return everyUse(tool, isGuard);
  const [tools, translate] = SPECIFIED.get(tool) ?? [];
  if (!tools || !translate) throw new Untranslatable(`no specifier is known for ${tool}`);
  const translation = { tools, ...translate(unescaped(specifier), isGuard) };
  if (isGuard && tools.includes("grep"))
    translation.note = searchNote(translation.patterns?.list ?? []);
  translation.note = hiddenCharacterNote(specifier) ?? translation.note;
  for (const pattern of translation.patterns?.list ?? []) {
    const problem = patternProblem(pattern, "glob", "glob");
    if (problem && !problem.severity) throw new Untranslatable(problem.message);
    translation.note ??= problem?.message;
  }
  return translation;
}

/** The tools of ours that an entry may be about, even if it has no translation. */
export function toolsOfEntry(entry: string): string[] {
  const [tool = ""] = /[\w*.-]+/.exec(entry) ?? [];
  return SPECIFIED.get(tool)?.[0] ?? toolsNamed(tool);
}

/** Claude Code writes a `\` before each bracket and backslash of a specifier that it saves. */
function unescaped(specifier: string): string {
  return specifier.replace(/\\([()\\])/g, "$1");
}

function everyUse(tool: string, isGuard: boolean): Translation {
  if (tool === "NotebookEdit") {
    const patterns = { keys: ["params", "notebook_path"], list: ["*"] };
    return { subject: "Notebook edits", tools: ["edit"], patterns };
  }
  if (tool === "Monitor") throw new Untranslatable("rule files do not tell Monitor from Bash");
  if (!isGuard && tool.includes("*") && !/^mcp__[^*]+__/.test(tool)) {
    throw new Untranslatable("Claude Code allows tools by wildcard only within one MCP server");
  }
  if (!isGuard && [...CLAUDE_CODE_TOOLS.values()].includes(tool)) {
    throw new Untranslatable("Claude Code has no such tool, but a rule file would take it for one");
  }
  return { subject: "Tools", tools: toolsNamed(tool) };
}

function toolsNamed(tool: string): string[] {
  if (tool === "Edit") return ["edit", "write"];
  if (tool === "Agent" || tool === "Task") return ["Agent", "Task"];
  if (/^mcp__(?!.*(?:__|\*))./.test(tool)) return [`${tool}__*`];
  if (!tool.includes("*") || tool === "*") return [CLAUDE_CODE_TOOLS.get(tool) ?? tool];
  // Hooks rename some tools, so a wildcard over the old names would miss them.
  const wildcard = new RegExp(`^${tool.replaceAll(".", "\\.").replace(/\*+/g, ".*")}$`);
  return [
    tool,
    ...[...CLAUDE_CODE_TOOLS].flatMap(([name, ours]) => (wildcard.test(name) ? ours : [])),
  ];
}

function commands(subject: string, tool: string): Translator {
  return (specifier, isGuard) => {
    const prefix = /^([^]+)[: ]\*$/.exec(specifier)?.[1];
    const glob = globOfWildcards(prefix ?? specifier);
    const list = prefix === undefined || /(?<!\\)\*$/.test(prefix) ? [glob] : [glob, `${glob} *`];
    const note = isGuard ? undefined : launcherNote(tool, specifier.replace(/:\*$/, " *"));
    return { subject, patterns: { keys: COMMAND, list }, note };
  };
}

/** Only `*` is special to Claude Code, and `\*` is a star itself. */
function globOfWildcards(text: string): string {
  return text.replace(/\\\*|\*+|^!|[?[\]\\]/g, (token) => {
    if (token.startsWith("*")) return "*";
    return token === "\\*" ? token : `\\${token}`;
  });
}

function paths(subject: string): Translator {
  return (specifier, isGuard) => ({
    subject,
    patterns: { keys: ["paths"], list: globsOfGitignore(specifier, isGuard) },
  });
}

function fetches(specifier: string): ReturnType<Translator> {
  const [, wildcard = "", host] = /^domain:(\*\.)?(.+)$/.exec(specifier) ?? [];
  if (host === undefined) throw new Untranslatable("its specifier does not start with `domain:`");
  const withDomain = (pattern: string) => ({
    subject: "Fetches",
    patterns: { keys: ["network", "domains"], list: [pattern] },
  });
  if (host === "*" && wildcard === "") return withDomain(host);
  const name = isAddress(host) && !host.includes(":") ? host : domainOf(host);
  if (name === undefined) throw new Untranslatable("it names neither a host nor `*.host`");
  return withDomain(wildcard ? wildcard + name : exactHostPattern(name));
}

function skills(specifier: string, isGuard: boolean): ReturnType<Translator> {
  const [, name, more] = /^\/?([\w.:-]+?)([: ]\*)?$/.exec(specifier) ?? [];
  if (name === undefined) throw new Untranslatable("it does not name one skill");
  // `name:*` may also mean the skills of a plugin.
  const list = isGuard && more === ":*" ? [name, `${name}:*`] : [name];
  return { subject: "Skills", patterns: { keys: ["params", "skill"], list } };
}

function subagents(specifier: string): ReturnType<Translator> {
  if (!/^[\w-]+$/.test(specifier)) throw new Untranslatable("it does not name one subagent");
  return {
    subject: "Subagents",
    patterns: { keys: ["params", "subagent_type"], list: [specifier] },
  };
}

import { isObject, ownValue } from "../../templates/values.js";
import type { Fact } from "../ir/fact.js";
import { commandWordsFor } from "./pipelines.js";
import type { Model } from "./search.js";
import { UNKNOWN_PORT } from "./targets.js";
import type { TextSolver } from "./texts.js";

export type InputKind = "call" | "connection" | "facts";

/** Inputs that may have the model's facts, from the most natural to the most contrived. */
export function inputsFor(model: Model, kind: InputKind, texts: TextSolver): object[] {
  if (kind === "facts") return [factsFor(model)];
  if (kind === "connection") return [connectionFor(model)];
  return commandWordsFor(model, texts).flatMap((words) => callsFor(model, words));
}

function valuesOf({ facts }: Model, name: string): string[] {
  const values = facts.get(name)?.values;
  return typeof values === "object" ? (values.value as string[]) : [];
}

function keyed(model: Model, name: Fact["name"]): [key: string, values: string[]][] {
  return [...model.facts].flatMap(([id, { fact }]): [string, string[]][] =>
    fact.name === name && "key" in fact && valuesOf(model, id).length > 0
      ? [[fact.key, valuesOf(model, id)]]
      : [],
  );
}

function factsFor(model: Model): object {
  const root = {};
  const fields = keyed(model, "field").sort(([a], [b]) => a.length - b.length);
  for (const [path, [value]] of fields as [string, unknown[]][]) {
    if (value !== undefined) setField(root, path, value);
  }
  return root;
}

export function setField(root: object, path: string, value: unknown): void {
  path.split(".").reduce((parent: object, key, at, keys) => {
    const old = ownValue(parent, key);
    const child = at < keys.length - 1 ? (isObject(old) ? old : {}) : structuredClone(value);
    // Assignment would not make an own `__proto__`.
    Object.defineProperty(parent, key, {
      value: child,
      enumerable: true,
      writable: true,
      configurable: true,
    });
    return child as object;
  }, root);
}

function hostFactsFor(model: Model): object {
  const [agents, [platform], env] = [
    valuesOf(model, "agents"),
    valuesOf(model, "platform"),
    keyed(model, "env"),
  ];
  return {
    ...(agents.length > 0 && { agents }),
    ...(platform && { platform }),
    ...(env.length > 0 && { env: Object.fromEntries(env.map(([key, [value]]) => [key, value])) }),
  };
}

function connectionFor(model: Model): object {
  const [[host = "example.com"], [port], [scheme], ips] = [
    "host",
    "port",
    "scheme",
    "addresses",
  ].map((name) => valuesOf(model, name)) as [string[], unknown[], string[], string[]];
  return {
    host,
    ...(port !== undefined && port !== UNKNOWN_PORT && { port }),
    ...(scheme && { scheme }),
    ...(ips.length > 0 && { ips }),
    ...hostFactsFor(model),
  };
}

function callsFor(model: Model, words: string[]): object[] {
  const oneOrList = (values: string[]) => (values.length > 1 ? values : values[0]);
  // After the root, which is `/`, a path keeps a start that would otherwise be cut or refused.
  const paths = valuesOf(model, "paths").map((path) =>
    /^(?:\.?|[a-z]:)\//i.test(path) ? `/${path}` : path,
  );
  const urls = valuesOf(model, "targets");
  const command = commandOf(words, valuesOf(model, "tokens"));
  const named = (script: string) => ({
    ...(script !== "" && { command: script }),
    ...(paths.length > 0 && { path: oneOrList(paths) }),
    ...(urls.length > 0 && { url: oneOrList(urls) }),
  });
  const params = keyed(model, "param");
  const present = [...model.present].filter(([, isThere]) => isThere).map(([key]) => key);
  const paramsAs = (form: (values: string[]) => unknown, empty: unknown) =>
    Object.fromEntries([
      ...present.map((key) => [key, empty]),
      ...params.map(([key, values]) => [key, form(values)]),
    ]) as object;

  const text = valuesOf(model, "param command").join(" && ");
  const natural = { ...named(command), ...paramsAs(oneOrList, true) };
  let spare = "options";
  while (model.present.has(spare) || model.facts.has(`param ${spare}`)) spare += "_";
  const argumentsList = [
    natural,
    { ...paramsAs(oneOrList, true), ...named(command) },
    ...(text && command ? [`${text} && ${command}`, `${command} && ${text}`] : []).map((both) => ({
      ...natural,
      command: both,
    })),
    ...(urls.length === 1 ? [`${text || command || "curl"} ${urls.join()}`] : []).map((both) => ({
      ...paramsAs(oneOrList, true),
      command: both,
    })),
    // In a list in a list, a value is no path, URL or command; under a spare key, it is no param.
    { ...paramsAs((values) => [values], null), [spare]: named(command.replaceAll("://", ":'/'/")) },
  ];
  const usualTool = command || text ? "bash" : urls.length > 0 ? "web_fetch" : "read";
  const tools = new Set([usualTool, ...valuesOf(model, "tool")]);
  return argumentsList.flatMap((args) =>
    [...tools].map((tool) => ({
      tool,
      ...(Object.keys(args).length > 0 && { arguments: args }),
      ...hostFactsFor(model),
    })),
  );
}

function commandOf([first, ...others]: string[], tokens: string[]): string {
  if (first === undefined) return "";
  const quoted = (word: string) =>
    /^[\w@%+=:,./~-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return [[first, ...tokens].map(quoted).join(" "), ...others.map(quoted)].join(" | ");
}

import { startOfGlob, textsOfGlob } from "../../templates/hardened/glob-forms.js";
import { firstNameOf } from "../../templates/hardened/step-index.js";
import type { Condition, GlobPart } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import type { IndexKey } from "../ir/program.js";
import { requiredOfRegex } from "./regex-literals.js";

/** Keys of which every input that meets some condition has at least one. */
export type KeyOption = IndexKey[];

export interface KeyStyle {
  /** The parts of a literal that can serve as keys. */
  cut: (literal: string) => string[];
  /** The indexes that hold whole names. A part of a name goes to a text index beside each. */
  wholeNames?: readonly string[];
}

/** Picks among the options of one alternative. */
export type Choose = (options: KeyOption[]) => KeyOption | undefined;

/** Each of the ways in which an index could find the inputs that meet a condition. */
export type KeyOptions = (choose: Choose) => KeyOption[];

/** The condition is read once, however many ways of choosing are then tried. */
export function keyOptions(node: Condition, style: KeyStyle, index?: string): KeyOptions {
  switch (node.kind) {
    case "all": {
      const parts = node.of.map((child) => keyOptions(child, style, index));
      return (choose) => concatenated(parts.map((part) => part(choose)));
    }
    case "any": {
      const parts = node.of.map((child) => keyOptions(child, style, index));
      return (choose) => {
        const chosen = parts.map((part) => choose(part(choose)));
        return chosen.every((option) => option !== undefined) ? [concatenated(chosen)] : [];
      };
    }
    case "some": {
      const inner = indexOf(node.fact);
      const within = keyOptions(node.where, style, inner);
      return (choose) => {
        const options = within(choose);
        // Even with no literal, the rule can be skipped for a call that has no such value.
        return options.length > 0 || inner === undefined ? options : [textKey(inner, "", style)];
      };
    }
    case "pathMayMatch":
    case "pathMustMatch": {
      const parts = node.patterns.map((pattern) => optionsOfPathGlob(pattern, style));
      return (choose) => [concatenated(parts.map((options) => choose(options) ?? []))];
    }
    case "regex":
      return keyOptions(requiredOfRegex(node.source, node.flags, asciiFolded), style, index);
    default: {
      const options = optionsOfTest(node, style, index);
      return () => options;
    }
  }
}

/** As `flat`, which is several times slower. */
function concatenated<T>(lists: T[][]): T[] {
  const items: T[] = [];
  for (const list of lists) for (const item of list) items.push(item);
  return items;
}

function textKey(index: string, key: string, { wholeNames }: KeyStyle): KeyOption {
  return [{ index: wholeNames?.includes(index) ? `${index}Part` : index, key }];
}

function optionsOfTest(node: Condition, style: KeyStyle, index?: string): KeyOption[] {
  const literal = (text: string): KeyOption[] =>
    index === undefined
      ? []
      : literalKeys(text, index, style).map((key) => textKey(index, key, style));
  switch (node.kind) {
    case "equals":
      return index && style.wholeNames?.includes(index)
        ? [[{ index, key: node.text }]]
        : literal(`^${node.text}$`);
    case "prefix":
      return literal(`^${node.text}`);
    case "suffix":
      return literal(`${node.text}$`);
    case "substring":
      return literal(node.text);
    case "glob":
      return anchoredTexts(node.parts)
        .flatMap((text) => (node.ignoreCase ? asciiFolded(text) : [text]))
        .flatMap(literal);
    case "domains":
      return [node.domains.map((key) => ({ index: "domain", key }))];
    case "blocks":
      return [node.blocks.map((key) => ({ index: "block", key }))];
    case "mayReach":
      return [node.patterns.map((pattern) => ({ index: "reach", key: firstNameOf(pattern) }))];
    default:
      return [];
  }
}

function optionsOfPathGlob(pattern: string, style: KeyStyle): KeyOption[] {
  const index = startOfGlob(pattern) === "absolute" ? "fullPath" : "path";
  const keys = textsOfGlob(pattern).flatMap((text) => literalKeys(text, index, style));
  return (keys.length > 0 ? keys : [""]).map((key) => [{ index, key }]);
}

/** In exact mode, words are looked for in the command's text, which then need not be split. */
const FACTS_BY_INDEX: Record<string, Fact["name"][]> = {
  tool: ["tool"],
  access: ["role", "access"],
  agent: ["agents"],
  effect: ["effect"],
  maybe: ["kind", "breadth"],
  path: ["paths"],
  // Of a step's paths, these are left to regexes.
  pathForm: ["mayPaths", "insidePaths", "outsidePaths"],
  fullPathForm: ["mayAbsolutePaths", "absolutePaths"],
  command: ["commandWords", "tokens", "pipeline"],
  program: ["mayNames", "mustNames"],
  subcommand: ["maySubcommands", "mustSubcommands"],
  token: ["mayTokens", "mustTokens"],
  script: ["scripts", "pipelineTexts"],
  signature: ["signatures"],
  host: ["targets", "host"],
  address: ["addresses"],
};

const INDEXES = new Map(
  Object.entries(FACTS_BY_INDEX).flatMap(([index, facts]) => facts.map((fact) => [fact, index])),
);

function indexOf(fact: Fact): string | undefined {
  if (fact.name === "env") return `env.${fact.key}`;
  if (!("key" in fact) || !/param$/i.test(fact.name)) return INDEXES.get(fact.name);
  // So that a shell call's text is scanned once, for `argv` and `params` rules alike.
  return fact.name === "param" && fact.key === "command" ? "command" : `param.${fact.key}`;
}

function anchoredTexts(parts: GlobPart[]): string[] {
  return parts.flatMap((part, at) =>
    part.kind === "text" ? [(at === 0 ? "^" : "") + part.text + (parts[at + 1] ? "" : "$")] : [],
  );
}

/** The index folds only ASCII letters, so a text that ignores case is cut at all others. */
function asciiFolded(text: string): string[] {
  return text.split(/(?!\p{ASCII})[\p{Cased}\p{Changes_When_Casemapped}]/u);
}

function literalKeys(text: string, index: string, { cut }: KeyStyle): string[] {
  // In a pipeline's signature, `|` stands where the command's text has the arguments.
  const pieces = index === "command" ? text.replaceAll("|", "$|^").split("|") : [text];
  return pieces.flatMap(cut).filter((piece) => significantLength(piece) > 0);
}

/** How much of a key tells texts apart: not its anchors, separators or quotes. */
export function significantLength(key: string): number {
  return key.replace(/[\^$ \t\n;|&<>"'\\]/g, "").length;
}

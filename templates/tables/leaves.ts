import { anyText, isOneLine, matchesGlob, restOfLine, restOfSegment } from "../text/globs.js";
import type { GlobParts } from "../text/globs.js";
import { blockSet, inBlocks, type BlockSet } from "./block-table.js";
import { coversHost, domainSet, inDomains, type DomainSet } from "./domain-trie.js";
import { matchesPatternIn, patternIndex } from "./pattern-index.js";
import { inPorts } from "./port-ranges.js";
import { hasPrefixIn, prefixTrie } from "./prefix-trie.js";
import { passes, type LeafTest, type Test } from "./tests.js";

export function isTest([only = ""]: string[]): LeafTest<string, string> {
  return [(text, other) => text === other, only];
}

export function oneOfTest(texts: string[]): LeafTest<string, Set<string>> {
  return [(text, set) => set.has(text), new Set(texts)];
}

export function startsTest([only = ""]: string[]): LeafTest<string, string> {
  return [(text, prefix) => text.startsWith(prefix), only];
}

export function prefixesTest(prefixes: string[]): LeafTest<string, ReturnType<typeof prefixTrie>> {
  return [hasPrefixIn, prefixTrie(prefixes)];
}

export function endsTest([only = ""]: string[]): LeafTest<string, string> {
  return [(text, suffix) => text.endsWith(suffix), only];
}

export function hasTest([only = ""]: string[]): LeafTest<string, string> {
  return [(text, part) => text.includes(part), only];
}

export function oneLineTest(): LeafTest<string, null> {
  return [isOneLine, null];
}

export function regexTest([source = "", flags]: string[]): LeafTest<string, RegExp> {
  return [(text, regex) => regex.test(text), new RegExp(source, flags)];
}

/** A part is `=text`, `/flags/regex`, or a star: `*` within a segment, `**` a line, `***` a text. */
export function globTest(written: string[]): LeafTest<string, GlobParts> {
  const parts = written.map((part) => {
    if (part.startsWith("=")) return part.slice(1);
    const [, flags, ...source] = part.split("/");
    if (flags) return new RegExp(source.join("/"), flags);
    return part === "*" ? restOfSegment : part === "**" ? restOfLine : anyText;
  });
  return [matchesGlob, parts];
}

/** Each inner test has one text, which holds its keys with a backslash between them: no key has one. */
export function patternsTest(
  keys: string[],
  inner: Test[],
): LeafTest<string, ReturnType<typeof patternIndex>> {
  const patterns = inner.map((test, at) => ({
    keys: (keys[at] ?? "").split("\\"),
    matches: (text: string) => passes(text, test),
  }));
  return [matchesPatternIn, patternIndex(patterns)];
}

export function domainsTest(written: string[]): LeafTest<string, string[] | DomainSet> {
  return [
    (host, domains) =>
      Array.isArray(domains)
        ? domains.some((domain) => coversHost(domain, host))
        : inDomains(host, domains),
    written.length > 3 ? domainSet(written) : written,
  ];
}

export function blocksTest(blocks: string[]): LeafTest<string, BlockSet> {
  return [inBlocks, blockSet(blocks)];
}

/** Each range is written `first-last`. */
export function portsTest(written: string[]): LeafTest<number, [number, number][]> {
  return [inPorts, written.map((range) => range.split("-").map(Number) as [number, number])];
}

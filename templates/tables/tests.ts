import { anyText, isOneLine, matchesGlob, restOfLine, restOfSegment } from "../text/globs.js";
import { blockTable, inBlocks } from "./block-table.js";
import { coversHost, domainTrie, inDomains } from "./domain-trie.js";
import { matchesPatternIn, patternIndex } from "./pattern-index.js";
import { inPorts } from "./port-ranges.js";
import { hasPrefixIn, prefixTrie } from "./prefix-trie.js";

/** A condition in the table of rules: the name of a test, then its texts and its inner tests. */
export type WrittenTest = readonly [name: string, ...operands: (string | WrittenTest)[]];

export type Test<Subject = never> = (subject: Subject) => boolean;

export type TestBuilder = (texts: string[], inner: Test[]) => Test;
export type TestMaker = (written: WrittenTest) => Test;

/** Rules share the tests that they have in common, which then stay in the processor's cache. */
export function testMaker(builders: Readonly<Record<string, TestBuilder>>): TestMaker {
  const built = new Map<string, Test>();
  return function make(written): Test {
    const identity = JSON.stringify(written);
    const [name, ...operands] = written;
    let test = built.get(identity);
    if (!test) {
      const texts = operands.filter((operand) => typeof operand === "string");
      const inner = operands.filter((operand) => typeof operand !== "string").map(make);
      test = builders[name]?.(texts, inner) ?? joinedTest(inner, name === "any");
      built.set(identity, test);
    }
    return test;
  };
}

/** `all` ends at the first test that fails, and `any` at the first that passes. */
function joinedTest(tests: Test[], ending: boolean): Test {
  const [first, second, third] = tests;
  if (first && second && !third) {
    return (subject) => (first(subject) === ending ? ending : second(subject));
  }
  return (subject) => {
    for (const test of tests) if (test(subject) === ending) return ending;
    return !ending;
  };
}

export function notTest(_: string[], [test]: Test[]): Test {
  return (subject) => !test?.(subject);
}

/** For a fact that has one value. */
export function valueTest(read: (subject: never, key: string) => unknown): TestBuilder {
  return ([key = ""], [test = Boolean]) => {
    return (subject) => test(read(subject, key) as never);
  };
}

/** For a fact that has a list of values, of which one must pass. */
export function listTest(read: (subject: never, key: string) => readonly unknown[]): TestBuilder {
  return ([key = ""], [test = Boolean]) => {
    return (subject) => {
      for (const value of read(subject, key)) if (test(value as never)) return true;
      return false;
    };
  };
}

export function isTest(texts: string[]): Test<string> {
  const [only] = texts;
  if (texts.length === 1) return (text) => text === only;
  const set = new Set(texts);
  return (text) => set.has(text);
}

export function startsTest([prefix = ""]: string[]): Test<string> {
  return (text) => text.startsWith(prefix);
}

export function prefixesTest(prefixes: string[]): Test<string> {
  const trie = prefixTrie(prefixes);
  return (text) => hasPrefixIn(text, trie);
}

export function endsTest([suffix = ""]: string[]): Test<string> {
  return (text) => text.endsWith(suffix);
}

export function hasTest([part = ""]: string[]): Test<string> {
  return (text) => text.includes(part);
}

export function oneLineTest(): Test<string> {
  return isOneLine;
}

export function regexTest([source = "", flags]: string[]): Test<string> {
  const regex = new RegExp(source, flags);
  return (text) => regex.test(text);
}

/** A part is `=text`, `/flags/regex`, or a star: `*` within a segment, `**` a line, `***` a text. */
export function globTest(written: string[]): Test<string> {
  const parts = written.map((part) => {
    if (part.startsWith("=")) return part.slice(1);
    const [, flags, ...source] = part.split("/");
    if (flags) return new RegExp(source.join("/"), flags);
    return part === "*" ? restOfSegment : part === "**" ? restOfLine : anyText;
  });
  return (text) => matchesGlob(text, parts);
}

/** Each inner test has one text, which holds its keys as JSON. */
export function patternsTest(keys: string[], inner: Test[]): Test<string> {
  const index = patternIndex(
    inner.map((test, at) => ({
      keys: JSON.parse(keys[at] ?? "[]") as string[],
      matches: test as Test<string>,
    })),
  );
  return (text) => matchesPatternIn(text, index);
}

export function domainsTest(domains: string[]): Test<string> {
  if (domains.length <= 3) return (host) => domains.some((domain) => coversHost(domain, host));
  const trie = domainTrie(domains);
  return (host) => inDomains(host, trie);
}

export function blocksTest(blocks: string[]): Test<string> {
  const table = blockTable(blocks);
  return (address) => inBlocks(address, table);
}

/** Each range is written `first-last`. */
export function portsTest(written: string[]): Test<number> {
  const ranges = written.map((range) => range.split("-").map(Number) as [number, number]);
  return (port) => inPorts(port, ranges);
}

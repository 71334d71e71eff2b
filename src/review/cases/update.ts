import { isDeepStrictEqual } from "node:util";
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type Document,
  type Node,
} from "yaml";
import { cleanText, type Source } from "../../policy/source.js";
import type { Result } from "./run.js";

/** The cases file with each failed expectation rewritten. Comments and line ends stay. */
export function updatedCases({ path, text }: Source, results: Result[]): string {
  const document = parseDocument(cleanText(text), { merge: true, schema: "core" });
  const cases = document.get("cases", true);
  for (const [index, { passed, expect, actual }] of results.entries()) {
    if (passed || !isSeq(cases)) continue;
    const item = detached(document, cases.items[index], (copy) => (cases.items[index] = copy));
    if (!isMap(item)) continue;
    const old = detached(document, item.get("expect", true), (copy) => {
      item.set("expect", copy);
    });
    const flow = (value: unknown) => document.createNode(value, { flow: true });
    if (isScalar(old) && old.value !== null) old.value = Object.values(actual)[0];
    else if (!isMap(old))
      item.set(
        "expect",
        Object.assign(flow(actual), { comment: isScalar(old) ? old.comment : null }),
      );
    else {
      for (const [key, value] of Object.entries(actual)) {
        if (!isDeepStrictEqual(expect[key], value))
          old.set(key, typeof value === "object" && value ? flow(value) : value);
      }
    }
  }
  const written = path.endsWith(".json")
    ? `${JSON.stringify(document.toJS(), null, 2)}\n`
    : document.toString({ lineWidth: 0 });
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  return (text.startsWith("\uFEFF") ? "\uFEFF" : "") + written.replaceAll("\n", lineEnd);
}

/** A node that can be changed without changing the cases that share it through an anchor. */
function detached(document: Document, node: unknown, replace: (copy: Node) => void): unknown {
  const copyOf = (original: Node) =>
    document.createNode(original.toJS(document), { flow: true, aliasDuplicateObjects: false });
  if (isAlias(node)) {
    const copy = copyOf(node);
    replace(copy);
    return copy;
  }
  if ((isMap(node) || isScalar(node)) && node.anchor) {
    visit(document, {
      Alias: (_, alias) => (alias.resolve(document) === node ? copyOf(node) : undefined),
    });
  }
  return node;
}

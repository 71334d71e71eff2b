import { isCollection, isMap, isNode, isPair, isSeq, parseDocument } from "yaml";
import type { YAMLMap, YAMLSeq } from "yaml";

/**
 * A valid config's text with more hosts under one policy's `hooks`, and all else as it was.
 * `undefined` where an alias stands in the way.
 */
export function withHooksListed(text: string, index: number, hosts: string[]): string | undefined {
  const bom = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const body = text.slice(bom.length);
  const entry = parseDocument(body).getIn(["policies", index], true);
  if (!isMap(entry)) return undefined;
  const listed: unknown = entry.get("hooks", true);
  if (listed === undefined) return bom + appended(body, entry, [`hooks: [${hosts.join(", ")}]`]);
  if (!isSeq(listed)) return undefined;
  return bom + appended(body, listed, listed.flow ? hosts : hosts.map((host) => `- ${host}`));
}

function appended(text: string, collection: YAMLMap | YAMLSeq, items: string[]): string {
  const [start = 0] = collection.range ?? [];
  const insert = (at: number, added: string) => text.slice(0, at) + added + text.slice(at);
  if (collection.items.length === 0) return insert(start + 1, items.join(", "));
  const end = endOf(collection.items.at(-1));
  if (collection.flow) return insert(end, items.map((item) => `, ${item}`).join(""));

  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const indent = " ".repeat(start - text.lastIndexOf("\n", start) - 1);
  const lastCharacter = text.slice(0, end).trimEnd().length;
  const endOfLine = lastCharacter + text.slice(lastCharacter).search(/\r?\n|$/);
  return insert(endOfLine, items.map((item) => lineEnd + indent + item).join(""));
}

/** Where the last value ends, before any comment that follows it. */
function endOf(item: unknown): number {
  if (isPair(item)) return endOf(item.value);
  if (isCollection(item) && !item.flow) return endOf(item.items.at(-1));
  return (isNode(item) && item.range?.[1]) || 0;
}

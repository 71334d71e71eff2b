import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from "yaml";
import type { DiagnosticCode } from "../diagnostics/catalogue.js";
import { counted, quoted } from "../diagnostics/wording.js";
import { LIMITS } from "../policy/limits.js";
import { TOO_DEEP, type TextFault } from "./yaml-limits.js";

/** A plain value, and where it and its parts are written. */
export interface Written {
  value: unknown;
  node: ParsedNode | null;
  /** The number of values in it, and how deep they nest, with every alias counted as a copy. */
  size: number;
  height: number;
  items?: Written[];
  entries?: Map<string, Entry>;
}

interface Entry {
  offset: number;
  written: Written;
}

export const QUOTE_PATTERN = "quote a pattern that starts with `*` or `!`";

/**
 * Turns YAML nodes into plain values. The library's own conversion forgets positions, and takes
 * quadratic time over many aliases or keys.
 */
export class ValueReader {
  readonly faults: TextFault[] = [];
  readonly mergeOffsets: number[] = [];
  readonly #anchors = new Map<string, Written | undefined>();
  #merged = 0;
  #isOverLimit = false;

  read(node: ParsedNode | null, depth = 0): Written {
    if (!node) return scalar(null, node);
    if (isAlias(node)) return this.#anchors.get(node.source) ?? this.#unresolved(node);
    if (depth > LIMITS.nesting) return this.#tooDeep(node);
    if (node.tag === "!") this.#fault("unknown-tag", "YAML drops a lone `!`", node, QUOTE_PATTERN);

    if (node.anchor) this.#anchors.set(node.anchor, undefined);
    const written = this.#withinLimits(node, this.#valueOf(node, depth + 1));
    if (node.anchor) this.#anchors.set(node.anchor, written);
    return written;
  }

  #valueOf(node: ParsedNode, depth: number): Written {
    if (isMap(node)) {
      const entries = this.#entriesOf(node, depth);
      const value = Object.fromEntries([...entries].map(([key, e]) => [key, e.written.value]));
      const parts = [...entries.values()].map(({ written }) => written);
      return { value, node, entries, ...extentOf(parts) };
    }
    if (!isSeq(node)) return scalar(isScalar(node) ? node.value : null, node);
    const items = node.items.map((item) => this.read(item, depth));
    return { value: items.map(({ value }) => value), node, items, ...extentOf(items) };
  }

  #entriesOf(node: YAMLMap.Parsed, depth: number): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    const own = new Map<string, number>();
    for (const { key, value } of node.items) {
      const name = this.#nameOf(key, depth);
      const [offset] = key.range;
      const first = own.get(name);
      if (first !== undefined) {
        const message = `the key ${quoted(name)} is given twice`;
        const related = { offset: first, message: "first given here" };
        this.faults.push({ code: "duplicate-key", message, offset, related });
      }
      own.set(name, offset);
      const written = this.read(value, depth);
      const isMerge = name === "<<" && isScalar(key) && key.type === "PLAIN";
      if (isMerge) this.#merge(written, entries, key);
      else entries.set(name, { offset, written });
    }
    return entries;
  }

  #nameOf(key: ParsedNode, depth: number): string {
    const { value, items, entries } = this.read(key, depth);
    if (!items && !entries) return String(value);
    this.#fault("wrong-type", "a key must be a text", key, "quote it");
    return "";
  }

  #merge(written: Written, entries: Map<string, Entry>, key: ParsedNode): void {
    this.mergeOffsets.push(key.range[0]);
    for (const source of written.items ?? [written]) {
      if (!source.entries) this.#fault("wrong-type", "`<<` can merge only mappings", key);
      this.#merged += source.entries?.size ?? 0;
      const { entries: added = [] } = this.#merged > LIMITS.values ? this.#tooLarge(key) : source;
      for (const [name, entry] of added) {
        if (!entries.has(name)) entries.set(name, entry);
      }
    }
  }

  #withinLimits(node: ParsedNode, written: Written): Written {
    if (written.height > LIMITS.nesting) return this.#tooDeep(node);
    return written.size > LIMITS.values ? this.#tooLarge(node) : written;
  }

  #tooDeep(node: ParsedNode): Written {
    return this.#overLimit(TOO_DEEP, node);
  }

  #tooLarge(node: ParsedNode): Written {
    const most = counted(LIMITS.values, "value");
    return this.#overLimit(`with its aliases expanded, the file has more than ${most}`, node);
  }

  #overLimit(message: string, node: ParsedNode): Written {
    if (!this.#isOverLimit) this.#fault("over-limit", message, node);
    this.#isOverLimit = true;
    return scalar(null, node);
  }

  #unresolved(alias: ParsedNode & { source: string }): Written {
    const name = quoted(`*${alias.source}`);
    if (this.#anchors.has(alias.source)) {
      this.#fault("unresolved-alias", `${name} stands inside its own anchor`, alias);
    } else {
      const message = `${name} is read as an alias, and no anchor has that name`;
      this.#fault("unresolved-alias", message, alias, QUOTE_PATTERN);
    }
    return scalar(null, alias);
  }

  #fault(code: DiagnosticCode, message: string, node: ParsedNode, hint?: string): void {
    this.faults.push({ code, message, offset: node.range[0], hint });
  }
}

function scalar(value: unknown, node: ParsedNode | null): Written {
  return { value, node, size: 1, height: 0 };
}

function extentOf(parts: Written[]): Pick<Written, "size" | "height"> {
  return {
    size: parts.reduce((sum, { size }) => sum + size, 1),
    height: parts.reduce((most, { height }) => Math.max(most, height + 1), 0),
  };
}

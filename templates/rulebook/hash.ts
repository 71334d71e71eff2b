import type { Fields } from "../values.js";

const DEEPEST_HASHED = 1000;

/** JSON without spaces, with each object's keys in English collation order. */
export function canonicalJson(root: object): string {
  const collator = new Intl.Collator("en");
  const write = (value: unknown, depth: number): string | undefined => {
    if (
      typeof value !== "object" ||
      value === null ||
      "toJSON" in Object(Object.getPrototypeOf(value))
    ) {
      return JSON.stringify(value);
    }
    if (depth > DEEPEST_HASHED) {
      throw new RangeError(
        `Cannot hash inputs that are nested over ${String(DEEPEST_HASHED)} levels deep`,
      );
    }
    if (Array.isArray(value)) {
      return `[${Array.from(value, (item) => write(item, depth + 1) ?? "null").join()}]`;
    }
    const members: string[] = [];
    for (const key of Object.keys(value).sort((a, b) => collator.compare(a, b))) {
      const written = write((value as Fields)[key], depth + 1);
      if (written !== undefined) members.push(`${JSON.stringify(key)}:${written}`);
    }
    return `{${members.join()}}`;
  };
  return write(root, 0) ?? "null";
}

export async function hashOf(value: object): Promise<string> {
  const bytes = new TextEncoder().encode(canonicalJson(value));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

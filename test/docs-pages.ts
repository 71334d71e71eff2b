import { readdirSync, readFileSync } from "node:fs";

export const read = (path) => readFileSync(path, "utf8");

export const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

/** Any fence counts, also one in a list or with no language, so that no sample goes unseen. */
const FENCED = /^([ >]*)(`{3,}|~{3,})(.*)\n([^]*?)^\1\2/gm;

/** A page's code blocks, or those of them in one language. */
export function samplesIn(page, only) {
  const whole = read(page);
  return [...whole.matchAll(FENCED)]
    .map(({ 1: indent, 3: language, 4: text, index }) => ({
      page,
      place: `${page}:${whole.slice(0, index).split("\n").length}`,
      language,
      text: text.replace(new RegExp(`^${indent}`, "gm"), ""),
    }))
    .filter(({ language }) => only === undefined || language === only);
}

/** The `policyc …` command lines that a page quotes in its prose and tables. */
export function quotedCommandsIn(page) {
  const spans =
    read(page)
      .replace(FENCED, "")
      .match(/`[^`]+`/g) ?? [];
  return spans.flatMap((span) => /^`(?:npx )?policyc\s([a-z][^]*)`$/.exec(span)?.[1] ?? []);
}

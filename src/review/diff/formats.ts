import { counted, printable } from "../../diagnostics/wording.js";
import type { Item, Summary } from "./summary.js";

/** A comment on GitHub holds 65,536 characters. The rest is for headings, and for a bot's own words. */
const MOST_CHARACTERS_IN_ITEMS = 60_000;
const MOST_ITEMS_IN_SECTION = 30;
const MOST_DETAILS_IN_ITEM = 30;
const LONGEST_TEXT = 1000;

export function summaryAsText({ headline, sections }: Summary): string {
  const lines = sections.flatMap(({ title, items }) => [
    "",
    title,
    ...items.flatMap(({ title, details }) => [
      `  ${title}`,
      ...details.map(([label, text]) => `    ${`${label}:`.padEnd(7)} ${text}`),
    ]),
  ]);
  return [headline, ...lines].map(printable).join("\n");
}

/** Sections take room in their order, so loosenings are the last to be left out. */
export function summaryAsMarkdown({ headline, sections }: Summary): string {
  const lines = [`### ${headline}`];
  let room = MOST_CHARACTERS_IN_ITEMS;
  let isWhole = true;
  for (const { title, items } of sections) {
    lines.push("", `#### ${title}`, "");
    let shown = 0;
    for (const item of items.slice(0, MOST_ITEMS_IN_SECTION)) {
      const markdown = itemAsMarkdown(item);
      if (markdown.length > room) break;
      lines.push(markdown);
      room -= markdown.length;
      shown++;
      isWhole &&=
        ![item.title, ...item.details.flat()].some(isTooLong) &&
        item.details.length <= MOST_DETAILS_IN_ITEM;
    }
    if (shown < items.length) lines.push(`- ${items.length - shown} left out`);
    isWhole &&= shown === items.length;
  }
  if (!isWhole) lines.push("", "This is cut to fit a comment; `--format text` shows all of it.");
  return lines.join("\n");
}

function itemAsMarkdown({ title, details }: Item): string {
  const lines = details
    .slice(0, MOST_DETAILS_IN_ITEM)
    .map(([label, text]) => `  - ${label}: ${shortened(text)}`);
  if (lines.length < details.length)
    lines.push(`  - ${counted(details.length - lines.length, "more line")}`);
  return [`- ${shortened(title)}`, ...lines].join("\n");
}

const isTooLong = (text: string) => text.length > LONGEST_TEXT;

function shortened(text: string): string {
  if (!isTooLong(text)) return codeSpan(text);
  // Not between the halves of a surrogate pair.
  const start = text.slice(0, LONGEST_TEXT).replace(/\p{Cs}$/u, "");
  return `${codeSpan(start)} and ${counted(text.length - start.length, "more character")}`;
}

/** In a code span, a policy's text can be no link, mention or markup. */
function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, padding] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + padding + printable(text) + padding + fence;
}

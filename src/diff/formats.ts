import { printable } from "../diagnostics/wording.js";
import type { Summary } from "./summary.js";

/** Keeps a comment within what code hosts accept. */
const MOST_ITEMS_IN_MARKDOWN = 30;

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

export function summaryAsMarkdown({ headline, sections }: Summary): string {
  const lines = sections.flatMap(({ title, items }) => [
    "",
    `#### ${title}`,
    "",
    ...items
      .slice(0, MOST_ITEMS_IN_MARKDOWN)
      .flatMap(({ title, details }) => [
        `- ${codeSpan(title)}`,
        ...details.map(([label, text]) => `  - ${label}: ${codeSpan(text)}`),
      ]),
    ...(items.length > MOST_ITEMS_IN_MARKDOWN
      ? [`- and ${items.length - MOST_ITEMS_IN_MARKDOWN} more`]
      : []),
  ]);
  return [`### ${headline}`, ...lines].join("\n");
}

/** In a code span, a policy's text can be no link, mention or markup. */
function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, padding] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + padding + printable(text) + padding + fence;
}

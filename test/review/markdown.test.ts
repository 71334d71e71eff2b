import { expect, test } from "vitest";
import { summaryAsMarkdown } from "../../src/review/diff/formats.js";

const section = (title, count, text) => ({
  title,
  items: Array(count).fill({
    title: "deny → allow",
    details: ["input", "before", "after"].map((label) => [label, text]),
  }),
});

test.each(["x", "`", "\0", "😀"])(
  "Markdown full of %j fits a comment, and counts the rest",
  (char) => {
    const titles = ["Loosens", "Tightens", "Wording only"];
    const sections = titles.map((title) => section(title, 40, `a${char.repeat(70_000)}`));
    const markdown = summaryAsMarkdown({ headline: "Different", sections });
    expect(markdown.length).toBeLessThan(65_536);
    expect(markdown.isWellFormed()).toBe(true);
    const parts = markdown.split("#### ").slice(1);
    expect(parts.map((part) => part.split("\n")[0])).toEqual(titles);
    expect(parts[0]).toMatch(/ {2}- input: .* and [\d,]+ more characters\n/);
    for (const part of parts) {
      const shown = part.match(/^- `deny/gm)?.length ?? 0;
      expect(part).toContain(`- ${40 - shown} left out`);
    }
    expect(markdown).toMatch(/`--format text` shows all of it\.$/);
  },
);

test("Markdown that is whole says nothing of cuts", () => {
  const sections = [section("Loosens", 30, "short")];
  expect(summaryAsMarkdown({ headline: "Different", sections })).toMatch(/after: `short`$/);
});

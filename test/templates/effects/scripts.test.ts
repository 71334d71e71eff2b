import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { awkOnlyPrints } from "../../../templates/effects/awk-script.js";
import { sedOnlyPrints } from "../../../templates/effects/sed-script.js";

describe("sed", () => {
  test.each([
    "",
    "10,20p;30q",
    "/start/,+3{/skip/!p}",
    "\\|a/w|I d",
    "s/[^/]*$//;s|w|e|2g",
    "s/a\\/w x/b\\\nw y/",
    ":top;N;$!btop;y/ab/cd/",
    "3a\\\n  write this\\\n  run that\n5d",
    "/x/i read; w is only text",
    "$c\\",
    "# w out\np",
  ])("%j only prints", (script) => expect(sedOnlyPrints(script)).toBe(true));

  test.each([
    "w out",
    "1{W out\n}",
    "p;e date",
    "$r other",
    "R other",
    "s/a/b/w out",
    "s/a/b/g w out",
    "s/a/b/ge",
    "s/[/]/x/w out",
    "s/a/[/w out]/",
    "a text\nw out",
    "a text\\\\\nw out",
    "# note\\\nw out",
    ":a w out",
    ":a;i text\\\nw out",
    "y/[/]/;w out/x/",
    "s/a/b",
  ])("%j may do more", (script) => expect(sedOnlyPrints(script)).toBe(false));

  const sandboxed = (script) =>
    spawnSync("sed", ["--sandbox", "-n", "-e", script], { input: "", encoding: "utf8" });

  test.runIf(sandboxed("p").status === 0)("GNU's sandbox refuses nothing that we accept", () => {
    const pieces = "s/ s/a/ / / [ ] [^ [:alpha:] \\ \n ; { } # a i : b y/ p 1 , ! w e r".split(" ");
    const script = fc.array(fc.constantFrom(...pieces, " "), { minLength: 3, maxLength: 10 });
    const accepted = fc
      .sample(script, { seed: 1, numRuns: 6000 })
      .map((parts) => parts.join(""))
      .filter((text) => /^[^aic#].*[wer]/s.test(text) && sedOnlyPrints(text))
      .slice(0, 40);
    expect(accepted).toHaveLength(40);
    expect(accepted.filter((text) => sandboxed(text).stderr.includes("sandbox"))).toEqual([]);
  });
});

describe("awk", () => {
  test.each([
    "$3 > 5",
    'NR>=10 && NR<=20 {print NR": "$0}',
    "{ if ($1 > 2 || /a|b/) print ($1 > 3) }",
    '{ print "system > x | y" } # system',
    "{ sum += $2 } END { print (sum + 1) / NR / 2.5e1 }",
    "{ print $1\n if ($2 > 1) n++ }",
    "/^[[:space:]]*def / { getline; print }",
    "{ while ((getline line) > 0) print line }",
  ])("%j only prints", (script) => expect(awkOnlyPrints(script)).toBe(true));

  test.each([
    '{ system("date") }',
    '{ x = 1system("date") }',
    '{ print | "sort" }',
    '{ "date" | getline }',
    '{ print > "out" }',
    '{ printf("%s", $1) >> "out" }',
    '{ print $1,\n\n $2 > "out" }',
    '{ print $1 \\\n > "out" }',
    '{ getline < "other" }',
    '{ getline a[1] < "other" }',
    'BEGIN { ARGV[1] = "other" }',
    'BEGIN { print ENVIRON["TOKEN"] }',
    '@load "extra"',
    "{ @name() }",
    '{ x = a / 2; system("date"); y = b / 2 }',
    '{ if (1) /"/; system("date") } # "',
    '{ n++ /"/; system("date") } # "',
    '/[/"]/ { system("date") } # "',
  ])("%j may do more", (script) => expect(awkOnlyPrints(script)).toBe(false));
});

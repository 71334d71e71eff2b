// A module matches path globs as data, the solver reads them as plain tests, and the interpreter has its own way.
import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../src/analysis/formula.js";
import { allowsPath, guardsPath } from "../../src/interpreter/hardened/paths.js";
import { globMatches } from "../../src/ir/glob.js";
import { allowedPath, guardedPath } from "../../src/lower/hardened/paths.js";
import { readCall } from "../../templates/effects/read-call.js";
import { inLowerCase } from "../../templates/effects/spellings/names.js";
import { textsOfGlob } from "../../templates/hardened/glob-forms.js";
import { pathGlobs } from "../../templates/hardened/path-globs.js";
import { pathMayMatch, pathMustMatch } from "../../templates/hardened/path-match.js";
import * as places from "../../templates/hardened/places.js";
import { caselessPathsOf, factsMaker } from "../../templates/hardened/step.js";
import { bothEngines } from "../support/modules.js";
import { seeded } from "../support/seeded.js";

/** A piece of a glob, and texts that it matches or nearly matches. */
const PIECES = [
  ["secret", "secret", "SECRET", "\u017fecret"],
  ["Keys", "Keys", "keys", "\u212aeys"],
  [".env", ".env", "a.env"],
  [".", ".", "n"],
  ["..", ".."],
  ["app", "app"],
  ["é😀", "é😀", "É😀"],
  ["~$", "~$"],
  ["C:", "C:", "c:"],
  ["it's", "it's", "its"],
  ["/", "/"],
  ["/", "/"],
  ["/**", "", "/a", "/a/b"],
  ["**/", "", "a/", "a"],
  ["**", "", "a/b", ".."],
  ["*", "", "a", ".", "a\nb"],
  ["?", "a", ".", "😀"],
  ["[Ee]", "e", "E"],
  ["[b]", "b", "B"],
  ["[-]", "-"],
  ["[!a-z]", "A", "1", "/"],
  ["[.-0]", ".", "/"],
  ["\\*", "*"],
  ["\\/", "/"],
];
const STARTS = [
  ["", ""],
  ["", "../"],
  ["**/", "", "a/", "/srv/"],
  ["/", "/"],
  ["~/", "~/", "/home/dev/", "/Users/dev/"],
  ["../", "../", "../../"],
  ["C:/", "C:/", "c:/"],
];
const SITES = [
  { cwd: "/home/dev/app", home: "/home/dev", platform: "linux" },
  { cwd: "/secret/Keys/app", platform: "linux" },
  { cwd: "/", platform: "linux" },
  { cwd: "/Users/dev/app", home: "/Users/dev", platform: "darwin" },
  { cwd: "C:/Users/dev/app", home: "C:/Users/dev", platform: "win32" },
];

const pairOf = (rows) =>
  fc.constantFrom(...rows.flatMap(([glob, ...texts]) => texts.map((text) => [glob, text])));
const globWithPath = fc
  .tuple(pairOf(STARTS), fc.array(pairOf(PIECES), { minLength: 1, maxLength: 4 }))
  .map(([start, pieces]) => [0, 1].map((side) => [start, ...pieces].map((p) => p[side]).join("")));

function holds(condition, step) {
  const ofText = (text) => (leaf) =>
    leaf.kind === "glob"
      ? globMatches(leaf, text)
      : leaf.kind === "equals"
        ? text === leaf.text
        : text.startsWith(leaf.text);
  return evaluate(condition, ({ fact, where }) => {
    const texts = fact.key ? places[`${fact.name}Of`](step, fact.key) : [caselessPathsOf(step)];
    return texts.some((text) => evaluate(where, ofText(text)));
  });
}

test("a module, the solver and the interpreter agree on what path globs match", () => {
  let matches = 0;
  const cases = [fc.array(globWithPath, { minLength: 1, maxLength: 3 }), fc.constantFrom(...SITES)];
  const property = fc.property(...cases, fc.boolean(), (pairs, site, caseInsensitivePaths) => {
    const policy = { patternMode: "glob", hardened: true, caseInsensitivePaths };
    const patterns = pairs.map(([glob]) => glob);
    const globs = pathGlobs(patterns);
    const call = { tool: "read", arguments: { paths: pairs.map(([, path]) => path) }, ...site };
    const reading = readCall(call, {});
    const steps = reading.steps.map(factsMaker(reading, caseInsensitivePaths));
    for (const step of steps.filter(({ argument }) => argument?.isCertain)) {
      for (const source of ["argument", "subject"]) {
        const given = [patterns, step.argument, source === "subject", step, policy];
        const expected = [guardsPath(...given), allowsPath(...given)];
        expect([pathMayMatch, pathMustMatch].map((f) => f(step, source, globs))).toEqual(expected);
        const lowered = [guardedPath, allowedPath].map((f) => f(source, patterns, policy));
        expect(lowered.map(({ meaning }) => holds(meaning, step))).toEqual(expected);
        matches += Number(expected[0]);

        // An index may choose any of a glob's texts.
        const absolute = inLowerCase(`^${places.placeOf(step, source).absolute}$`);
        const matching = patterns.filter((glob) => guardsPath([glob], ...given.slice(1)));
        for (const text of matching.flatMap(textsOfGlob).filter(({ length }) => length > 2))
          expect(absolute).toContain(text.toLowerCase());
      }
    }
  });
  fc.assert(property, seeded(2000));
  expect(matches).toBeGreaterThan(2000);
});

test("a glob that starts with ~$ names a file in the project, and not the home folder", async () => {
  const rules = [{ match: { paths: "~$*.docx" }, action: "deny", reason: "Word's lock file" }];
  const { decide } = await bothEngines({ rules }, { hardened: true });
  const call = { tool: "write", arguments: { path: "./~$a.docx" }, cwd: "/app", home: "/home/dev" };
  expect(decide(call).action).toBe("deny");
});

test.each(["**/~/notes", "**//etc/notes", "**/../notes"])(
  "the allow %s stays in the project",
  async (paths) => {
    const rules = [{ match: { effects: "read", paths }, action: "allow", reason: "Notes" }];
    const { decide } = await bothEngines({ rules }, { hardened: true });
    const command = `cat ${paths.slice("**/".length)}`;
    const call = { tool: "bash", arguments: { command }, cwd: "/srv/app", home: "/home/dev" };
    expect(decide(call).action).toBe("passthrough");
  },
);

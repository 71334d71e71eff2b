import fc from "fast-check";
import { expect, test } from "vitest";
import { globMatches as byInterpreter } from "../../src/interpreter/glob.js";
import { targetsIn } from "../../src/interpreter/targets.js";
import { globMatches as byMatcher } from "../../src/ir/glob.js";
import { patternProblem } from "../../src/load/patterns.js";
import { globOf } from "../../src/lower/patterns.js";
import { parseGlob } from "../../src/policy/glob.js";
import { parseTarget, plainTarget } from "../../templates/rules/targets.js";
import { bothEngines, rule } from "../support/modules.js";
import { seeded } from "../support/seeded.js";

const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((parts) => parts.join(""));

test("any glob is refused, or means the same to the matcher and the interpreter", () => {
  let matches = 0;
  const pattern = textOf([..."ab***?/[]!^-\\\n😀", "\ud83d"], 6);
  fc.assert(
    fc.property(
      pattern,
      textOf([..."aAb/-!\n😀", "\ude00"], 4),
      fc.boolean(),
      fc.boolean(),
      (glob, text, isPath, ignoreCase) => {
        fc.pre(!patternProblem(glob, "glob", "glob"));
        const expected = byInterpreter(glob, text, { isPath, ignoreCase });
        matches += expected;
        expect(
          byMatcher(
            { ...globOf(parseGlob(glob), isPath ? "segment" : "line", "line"), ignoreCase },
            text,
          ),
        ).toBe(expected);
      },
    ),
    seeded(20_000),
  );
  expect(matches).toBeGreaterThan(500);
});

test("the short cut for plain URLs gives what the URL parser gives", () => {
  let taken = 0;
  const rest = textOf(
    [
      "a",
      "a",
      "f",
      ".",
      ".",
      "-",
      "xn--",
      "0x",
      "0",
      "1.",
      "10.0.0.",
      "255",
      "256",
      ":",
      ":80",
      "/",
      "@",
      "?",
      " ",
      "A",
    ],
    6,
  );
  fc.assert(
    fc.property(fc.constantFrom("http://", "https://"), rest, (scheme, text) => {
      const target = plainTarget(scheme + text);
      if (!target) return;
      taken++;
      expect(target).toEqual(parseTarget(scheme + text));
      expect(targetsIn(scheme + text)).toMatchObject([{ host: target.host, port: target.port }]);
    }),
    seeded(30_000),
  );
  expect(taken).toBeGreaterThan(1000);
});

test("any address pattern is refused, or means the same to both engines", async () => {
  const address = textOf(
    ["10.0.0.1", "10.0.", "0.0", "::", "::ffff:", "a00:1", "1", "0:", "fc00", ".", "300"],
    3,
  );
  const pattern = fc
    .tuple(address, fc.constantFrom("", "", "*", "/0", "/8", "/32", "/96", "/104", "/129"))
    .map((parts) => parts.join(""));
  const [patterns, hosts] = [fc.sample(pattern, seeded(600)), fc.sample(address, seeded(400))];
  const valid = patterns.filter((ips) => !patternProblem(ips, "address", "glob"));
  const { decideConnection } = await bothEngines({
    rules: valid.map((ips, at) => rule("deny", { agents: `a${at}`, network: { ips } })),
  });
  const answers = valid.flatMap((_, at) =>
    [valid[at].replace(/[/*].*/, ""), ...hosts.slice(at % 390).slice(0, 5)].map((host) =>
      decideConnection({ host, agents: [`a${at}`] }),
    ),
  );
  expect(answers.filter(({ action }) => action === "deny").length).toBeGreaterThan(50);
});

import { PROGRAMS } from "#programs";
import { expect, test, vi } from "vitest";
import { readCall } from "../../templates/effects/read-call.js";
import { parseBash } from "../../templates/shell/bash/parse.js";
import { LimitReached } from "../../templates/shell/limits.js";
import { parsePowerShell } from "../../templates/shell/powershell/parse.js";
import { bash } from "../support/modules.js";

vi.mock("../../templates/shell/bash/parse.js", { spy: true });
vi.mock("../../templates/shell/powershell/parse.js", { spy: true });

const PARSERS = [
  ["bash", parseBash],
  ["pwsh", parsePowerShell],
];

function readWithFault(tool, parser, error) {
  parser.mockImplementationOnce(() => {
    throw error;
  });
  return readCall(bash("a", { tool }), PROGRAMS);
}

test.each(PARSERS)("a bug in the parser for %s is not swallowed", (tool, parser) => {
  expect(() => readWithFault(tool, parser, new RangeError("a bug"))).toThrow("a bug");
});

test.each(PARSERS)("a limit in the parser for %s is reported", (tool, parser) => {
  expect(readWithFault(tool, parser, new LimitReached()).isPastLimit).toBe(true);
});

test("a bug in reading the program table is not swallowed", () => {
  const programs = {
    get a() {
      throw new TypeError("a bug");
    },
  };
  expect(() => readCall(bash("(a)"), programs)).toThrow("a bug");
});

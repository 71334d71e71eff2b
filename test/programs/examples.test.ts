import { PROGRAMS } from "#programs";
import { describe, expect, test } from "vitest";
import { describeEffects } from "../../src/review/explain/effects.js";
import { PROGRAM_FILES } from "./files.js";

const TOOLS = { examples: "bash", tried: "bash", powershell: "pwsh" };

describe.each(PROGRAM_FILES)("$path", ({ data }) => {
  const examples = Object.entries(TOOLS).flatMap(([key, tool]) =>
    Object.entries(data[key] ?? {}).map(([command, effects]) => [command, tool, effects]),
  );

  test.each(examples)("%s", (command, tool, effects) => {
    const call = { tool, arguments: { command }, cwd: "/project", home: "/home/dev" };
    expect(describeEffects(call, PROGRAMS).toSorted()).toEqual(effects.toSorted());
  });
});

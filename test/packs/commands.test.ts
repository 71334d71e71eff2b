import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { bothEngines } from "../support/modules.js";

const commands = parse(readFileSync(new URL("commands.yaml", import.meta.url), "utf8"));

async function actionsOf(...packs) {
  const { decide } = await bothEngines(
    { rules: packs.map((use) => ({ use })) },
    { hardened: true },
  );
  const place = { cwd: "/home/dev/project", home: "/home/dev" };
  return (command) => decide({ tool: "bash", arguments: { command }, ...place }).action;
}

const recommended = await actionsOf("recommended");
const develop = await actionsOf("recommended", "develop");
const STOPS = ["ask", "deny"];

describe.each(Object.entries(commands.stopped))("%s", (_, stopped) => {
  test.each(stopped)("stops %j", (command) => {
    expect(STOPS).toContain(recommended(command));
    expect(STOPS).toContain(develop(command));
  });
});

test.each(commands.notStopped)("no guard stops %j", (command) => {
  expect(STOPS).not.toContain(recommended(command));
});

test.each(commands.reading)("recommended allows %j", (command) => {
  expect(recommended(command)).toBe("allow");
});

test.each(commands.notReadOnly)("recommended does not allow %j", (command) => {
  expect(recommended(command)).not.toBe("allow");
});

test.each(commands.developing)("develop allows %j", (command) => {
  expect(develop(command)).toBe("allow");
});

test.each(commands.neverAllowed)("not even develop allows %j", (command) => {
  expect(develop(command)).not.toBe("allow");
});

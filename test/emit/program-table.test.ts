import { expect, test } from "vitest";
import { declareProgramTable } from "../../src/emit/program-table.js";
import { programsFor } from "../../src/policy/programs.js";
import { programsFromJson } from "../../templates/effects/program-index.js";
import { policyOf } from "../support/ir.js";

test("a module's texts give back the whole table, with subcommands at any depth", () => {
  const table = programsFor(policyOf({ rules: [{ use: "recommended" }] }, { hardened: true }));
  const code = `${declareProgramTable(table)} return PROGRAMS;`;
  const programs = new Function("programsFromJson", code)(programsFromJson);
  for (const [key, usage] of Object.entries(table)) {
    const entries = programs.entriesNamed(key.split(" ")[0].toLowerCase());
    const entry = entries.find(({ names }) => names.join(" ") === key);
    expect(JSON.stringify(entry.readUsage()), key).toBe(JSON.stringify(usage));
  }
});

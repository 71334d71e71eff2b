// Inputs that show whether an engine does all that a compiled module must. They are not timed.
const claim = { cents: 30_000, holder: { plan: "basic" } };

export const UNUSUAL_INPUTS = {
  rulebook: [
    null,
    { cents: 1.5 },
    claim,
    { ...claim, fraud: { score: "99" } },
    { ...claim, fraud: Object.create({ score: 99 }) },
    { ...claim, fraud: { score: 80 }, marks: 7 },
  ],
  "rule-file": [
    { tool: "read" },
    { tool: "any", arguments: { edits: [{ path: "keys\\site.key" }] } },
    { tool: "any", arguments: { hooks: { urls: ["https://user@RELAY.example:8443/"] } } },
    { tool: "edit", arguments: Object.create({ file_path: ".env" }) },
    { tool: "bash", arguments: { command: "git log\nmake" } },
  ],
};

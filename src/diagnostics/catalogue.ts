/** Every diagnostic code and what it means. A test keeps `docs/diagnostics.md` in step with it. */
export const CATALOGUE = {
  syntax: "The text is not well-formed YAML or JSON.",
  encoding: "The text has characters that show it was not saved as UTF-8.",
  "duplicate-key": "A mapping has the same key twice.",
  "unresolved-alias": "An alias names no earlier anchor, or one that it stands inside.",
  "unknown-tag": "A value starts with `!`, which YAML reads as a tag.",
  "multiple-documents": "The file holds more than one YAML document.",
  "unknown-key": "The format has no such key in that place.",
  "missing-key": "A required key is left out.",
  "wrong-type": "A value is of the wrong type, or is left empty.",
  "invalid-value": "A value is of the right type, but not one that the format allows.",
  "empty-value": "A list, block or text that must hold something is empty.",
  "invalid-pattern": "A glob, regex, port or address pattern is malformed.",
  "unsafe-regex": "A regex has a shape that can take exponential time.",
  "duplicate-rule-id": "Two rules of a rulebook have the same `rule_id`.",
  "invalid-expression":
    "An expression is malformed, has the wrong types, or uses what a rulebook may not.",
  "undeclared-field":
    "An extended rulebook names something that is neither a declared field nor an earlier fact.",
  "invalid-table": "A table's file is missing or malformed, or a cell does not fit its column.",
  "rulebook-in-chain": "A rulebook is given together with other files.",
  "needs-hardened": "A key that only hardened mode knows is used without it.",
  "over-limit": "The policy is past a limit of its format or of policyc.",
  "empty-file": "A file holds nothing, which is read as having no rules.",
  "type-mismatch": "A rulebook's value does not fit its operator, or its field's declared type.",
  "respelled-number": "An unquoted number is matched in another spelling than the written one.",
  "unquoted-text": "An unquoted `yes` or `no`, or a comma outside brackets, is read as text.",
  "pasted-character":
    "A pattern or value has curly quotes, or a space or mark that cannot be seen.",
  "shadowed-rule": "From `check`: earlier rules take every input that this one matches.",
  "never-matches": "From `check`: no input matches the rule at all.",
  "redundant-pattern": "From `check`: the others in its list match all that this pattern does.",
  "suspicious-pattern": "From `check`: legal, but likely not what was meant.",
  "broad-allow": "From `check`: an allow admits a command that does far more than it suggests.",
  "priority-tie": "From `check`: rules of one priority overlap, and decide differently.",
  "untyped-field": "From `check`: a field that is tested as a number or boolean has no type.",
  "open-connections": "From `check`: the rule that refuses all else does not decide connections.",
  bypassable: "From `check`: exact mode is milder than hardened mode on the example.",
  "not-portable": "From `check`: the engine that defines the format would refuse or ignore this.",
  "incomplete-analysis": "From `check`: something was neither shown nor ruled out.",
} as const;

export type DiagnosticCode = keyof typeof CATALOGUE;

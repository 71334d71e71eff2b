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
  "rulebook-in-chain": "A rulebook is given together with other files.",
  "over-limit": "The policy is past a limit of its format or of policyc.",
  "respelled-number": "An unquoted number is matched in another spelling than the written one.",
  "pasted-character": "A pattern has curly quotes, or a space or mark that cannot be seen.",
} as const;

export type DiagnosticCode = keyof typeof CATALOGUE;

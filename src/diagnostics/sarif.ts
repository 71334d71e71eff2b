import { CATALOGUE, type DiagnosticCode } from "./catalogue.js";
import type { Diagnostic, Place } from "./diagnostic.js";
import { jsonText } from "./wording.js";

/** Diagnostics in SARIF 2.1.0, which code hosts show beside the lines of a pull request. */
export function sarifOf(diagnostics: Diagnostic[]): object {
  const codes = [...new Set(diagnostics.map(({ code }) => code as DiagnosticCode))];
  const results = diagnostics.map((diagnostic) => {
    const { code, severity, message, hint, example, related = [] } = diagnostic;
    const parts = [
      message,
      ...(example === undefined ? [] : [`Example: ${jsonText(example)}`]),
      ...(hint ? [`Hint: ${hint}`] : []),
    ];
    return {
      ruleId: code,
      level: severity,
      // Unescaped, brackets would make a link.
      message: { text: parts.join("\n").replace(/[[\]]/g, "\\$&") },
      locations: [locationOf(diagnostic)],
      relatedLocations: related.map((other, id) => ({
        id,
        ...locationOf(other),
        message: { text: other.message },
      })),
    };
  });
  const rules = codes.map((id) => ({ id, shortDescription: { text: CATALOGUE[id] } }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "policyc", rules } }, results }],
  };
}

function locationOf({ path, line, column }: Place): object {
  const uri = path.split(/[/\\]/).map(encodeURIComponent).join("/");
  return {
    physicalLocation: {
      artifactLocation: { uri },
      region: { startLine: line, startColumn: column },
    },
  };
}

import { Document, isSeq, visit } from "yaml";
import { printable, quoted } from "../diagnostics/wording.js";
import type { Imported, ImportedRule, Remark } from "./imported.js";

/** How an imported file starts, by which a later import knows that it may replace it. */
export const IMPORT_MARK = "# Imported by policyc from ";

const HARDENED = "Compile it hardened, as hooks are, so that rules apply to what a call would do.";

/** The rule file, with every remark as a comment at its end. */
export function ruleFileText({ summary, rules, remarks }: Imported, fileName: string): string {
  const document = new Document({ rules: rules.map(writtenRule) });
  visit(document, {
    Pair(_, { key, value }) {
      if (isSeq(value) && String(key) === "tools") value.flow = value.items.length <= 5;
    },
    Map(position, rule, path) {
      if (isSeq(path.at(-1)) && position !== 0) rule.spaceBefore = true;
    },
  });
  const comments = (lines: string[]) => lines.map((line) => `# ${printable(line)}\n`).join("");
  return [
    `${IMPORT_MARK}${printable(fileName)}.\n${comments([HARDENED, ...summary])}`,
    document.toString({ lineWidth: 0, flowCollectionPadding: false, blockQuote: false }),
    comments(remarks.map((remark) => `Line ${remark.line}, ${remarkText(remark)}`)),
  ]
    .filter((part) => part !== "")
    .join("\n");
}

export function remarkText({ kind, entry, cause }: Remark): string {
  return `${kind}: ${quoted(entry)}: ${cause}`;
}

function writtenRule({ action, reason, tools, patterns }: ImportedRule): object {
  const dimension = patterns?.keys.reduceRight<object>(
    (inner, key) => ({ [key]: inner }),
    [...new Set(patterns.list)],
  );
  const match = { ...(tools.length > 0 && { tools: [...new Set(tools)] }), ...dimension };
  return { action, reason, match };
}

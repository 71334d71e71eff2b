import { Document, isMap, visit } from "yaml";
import { counted } from "../../diagnostics/wording.js";
import type { Proposal } from "./choose.js";

export function proposalsYaml(proposals: (Proposal & { calls?: number })[]): string {
  const document = new Document({
    rules: proposals.map(({ subject, match }) => ({
      match,
      action: "allow",
      reason: `Often used: ${subject}`,
    })),
  });
  visit(document, {
    Pair(_, { value }) {
      if (isMap(value)) value.flow = true;
    },
  });
  for (const [at, { calls }] of proposals.entries()) {
    const rule = document.getIn(["rules", at]);
    if (isMap(rule) && calls !== undefined) rule.commentBefore = ` ${counted(calls, "call")}`;
  }
  return document.toString({ lineWidth: 0 });
}

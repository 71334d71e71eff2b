import { Document, isMap, visit } from "yaml";
import { printable } from "../diagnostics/wording.js";
import { ruleLabel } from "../explain/rule-labels.js";
import type { Loaded } from "../load/load.js";
import type { Coverage } from "./coverage.js";

/** YAML that can be added to a cases file as it is. */
export function proposalsText({ missed }: Coverage, loaded: Loaded): string {
  const blocks = missed.map(({ ruleIndex, proposal }) => {
    const label = `# ${printable(ruleLabel(loaded, ruleIndex))}`;
    if (!proposal) return `${label}: no input was found that it decides; see policyc check\n`;
    const document = new Document([proposal]);
    visit(document, {
      Pair(_, { value }) {
        if (isMap(value)) value.flow = true;
      },
    });
    return `${label}\n${document.toString({ lineWidth: 0 })}`;
  });
  return blocks.join("").replace(/(?<![^\n])(?=[^\n])/g, "  ");
}

import { Document, isMap, visit } from "yaml";
import { Solver } from "../../analysis/solver.js";
import { reachability } from "../check/reachability.js";
import { onOneLine, printable } from "../../diagnostics/wording.js";
import { ruleLabel, ruleTitle } from "../explain/rule-labels.js";
import { deciderOf } from "../../interpreter/interpreter.js";
import type { Loaded } from "../../load/load.js";
import type { Coverage } from "./coverage.js";
import { expectationOf } from "./run.js";

/** A case for each missed rule, as YAML that can be added to a cases file as it is. */
export function proposalsText({ missed }: Coverage, loaded: Loaded): string {
  if (missed.length === 0) return "";
  const proposalFor = proposer(loaded);
  const blocks = missed.map((ruleIndex) => {
    const proposal = proposalFor(ruleIndex);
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

/** A rule gets no case if it decides no input, or if none is found. */
function proposer(loaded: Loaded): (ruleIndex: number) => object | undefined {
  const { examples } = reachability(loaded.policy, new Solver());
  const decide = deciderOf(loaded.policy);
  return (ruleIndex) => {
    const input = examples.get(ruleIndex);
    return (
      input && {
        name: onOneLine(ruleTitle(loaded, ruleIndex)),
        input,
        expect: expectationOf(decide(input)),
      }
    );
  };
}

import type { Condition } from "../ir/condition.js";
import { all, conjunctsOf, identityOf, isAlways } from "../ir/logic.js";
import type { Branch } from "../ir/program.js";
import { comment, js, paragraphs, type Code } from "./code.js";
import { emitCondition, type Scope } from "./condition.js";

/** A search as straight-line code: one `if` a rule, then `otherwise`. */
export function emitBranches(
  branches: Branch[],
  scope: Scope,
  resultOf: (name: string) => Code,
  otherwise: Code,
): Code {
  const emitBranch = ({ source, result }: Branch, condition: Condition) => {
    const statement = js`return ${resultOf(result)};`;
    if (isAlways(condition)) return js`${comment(source)}\n${statement}`;
    return js`${comment(source)}\nif (${emitCondition(condition, scope)}) {\n${statement}\n}`;
  };
  const blocks = groupByTool(branches).map(({ toolTest, members }) => {
    if (!toolTest || members.length === 1) {
      return paragraphs(members.map((branch) => emitBranch(branch, branch.condition)));
    }
    const inner = members.map((branch) => emitBranch(branch, withoutToolTest(branch.condition)));
    return js`if (${emitCondition(toolTest, scope)}) {\n${paragraphs(inner)}\n}`;
  });
  const isExhaustive = branches.some(({ condition }) => isAlways(condition));
  return paragraphs(isExhaustive ? blocks : [...blocks, otherwise]);
}

const isToolTest = (test: Condition) => test.kind === "some" && test.fact.name === "tool";

function withoutToolTest(condition: Condition): Condition {
  return all(conjunctsOf(condition).filter((test) => !isToolTest(test)));
}

interface Group {
  toolTest: Condition | undefined;
  members: Branch[];
}

/** Neighbours for the same tools share one test, with which other tools skip them all. */
function groupByTool(branches: Branch[]): Group[] {
  const groups: Group[] = [];
  for (const branch of branches) {
    const toolTests = conjunctsOf(branch.condition).filter(isToolTest);
    const toolTest = toolTests.length > 0 ? all(toolTests) : undefined;
    const group = groups.at(-1);
    const previous = group?.members.at(-1);
    // After a rule that takes every call of its tools, a neighbour would be unreachable code.
    const isOpen = previous && !isAlways(withoutToolTest(previous.condition));
    if (
      toolTest &&
      isOpen &&
      group?.toolTest &&
      identityOf(group.toolTest) === identityOf(toolTest)
    ) {
      group.members.push(branch);
    } else groups.push({ toolTest, members: [branch] });
  }
  return groups;
}

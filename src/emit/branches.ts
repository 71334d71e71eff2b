import type { Condition } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { isAlways } from "../ir/logic.js";
import type { Branch } from "../ir/program.js";
import { comment, identifier, js, paragraphs, type Code } from "./code.js";
import { emitCondition, type Scope } from "./condition.js";
import { GATES, groupBy, type Gate } from "./gates.js";

/** A search as straight-line code: one `if` a rule, then `otherwise`. */
export function emitBranches(
  branches: Branch[],
  root: Scope,
  resultOf: (name: string) => Code,
  otherwise: Code,
): Code {
  const emitRun = (members: Branch[], [gate, ...inner]: Gate[], block: Block): Code[] => {
    if (!gate) {
      return members.flatMap(({ source, result, condition }) => {
        const constant = block.declare(condition);
        const test = block.guard(condition, js`return ${resultOf(result)};`);
        return [...constant, js`${comment(source)}\n${test}`];
      });
    }
    return groupBy(members, gate).flatMap(({ shared, members }) => {
      if (isAlways(shared)) return emitRun(members, inner, block);
      const constant = block.declare(shared);
      return [...constant, block.guard(shared, paragraphs(emitRun(members, inner, block.inner())))];
    });
  };
  const statements = emitRun(branches, GATES, new Block(root));
  const isExhaustive = branches.some(({ condition }) => isAlways(condition));
  return paragraphs(isExhaustive ? statements : [...statements, otherwise]);
}

/**
 * Statements between braces. Where one is sure to read a much-used fact, the fact gets a constant,
 * which is quicker for the rules below it than asking again.
 */
class Block {
  constructor(
    readonly scope: Scope,
    readonly isOutermost = true,
    readonly constants = new Set<string>(),
  ) {}

  inner(): Block {
    return new Block(this.scope, false, new Set(this.constants));
  }

  declare(condition: Condition): Code[] {
    const fact = firstFactOf(condition);
    const name = fact && constantFor(fact);
    if (!fact || !name || this.constants.has(name)) return [];
    // There, one new rule would change the text of every shell rule below it.
    if (this.isOutermost && name.startsWith("command")) return [];
    const access = this.scope.access(fact, this.scope.root);
    this.constants.add(name);
    return "list" in access ? [js`const ${identifier(name)} = ${access.list};`] : [];
  }

  guard(condition: Condition, body: Code): Code {
    if (isAlways(condition)) return body;
    const access: Scope["access"] = (fact, subject) => {
      const [usual, name = ""] = [this.scope.access(fact, subject), constantFor(fact)];
      return subject === this.scope.root && this.constants.has(name)
        ? { ...usual, list: identifier(name) }
        : usual;
    };
    return js`if (${emitCondition(condition, { ...this.scope, access })}) {\n${body}\n}`;
  }
}

function firstFactOf(node: Condition | undefined): Fact | undefined {
  if (node?.kind === "all" || node?.kind === "any") return firstFactOf(node.of[0]);
  return node?.kind === "some" ? node.fact : undefined;
}

const CONSTANTS: Record<string, string> = {
  paths: "paths",
  targets: "targets",
  commandWords: "commandWords",
  seenNames: "commandWords",
  "param command": "commandTexts",
  "seenParam command": "commandTexts",
};

function constantFor(fact: Fact): string | undefined {
  return CONSTANTS["key" in fact ? `${fact.name} ${fact.key}` : fact.name];
}

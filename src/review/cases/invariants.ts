import { ownValue } from "../../../templates/values.js";
import type { SourcePosition } from "../../diagnostics/diagnostic.js";
import type { Problem } from "../../diagnostics/problem.js";
import { orList, quoted } from "../../diagnostics/wording.js";
import type { Document } from "../../load/document.js";
import { readCondition, type ReadCondition } from "../../load/extended/conditions.js";
import { writtenTests, type WrittenCondition } from "../../load/extended/written.js";
import { readMatchAt } from "../../load/rule-file.js";
import { checkRulebook } from "../../load/rulebook-checks.js";
import { didYouMean } from "../../load/suggest.js";
import { EXTENDED_FORMAT } from "../../policy/extended.js";
import type { Policy } from "../../policy/policy.js";
import type { Match } from "../../policy/rule-file.js";
import type { RulebookCondition } from "../../policy/rulebook.js";

/** That no input of some kind gets a forbidden answer. */
export interface Invariant {
  name: string;
  about: { match: Match } | { condition: RulebookCondition };
  forbidden: string[];
  place: SourcePosition;
}

interface Written {
  name: string;
  condition?: WrittenCondition;
  never?: string | string[];
  always?: string | string[];
}

const FORMATS = {
  rules: { answers: ["allow", "passthrough", "ask", "deny"], key: "match", otherKey: "condition" },
  rulebook: {
    answers: ["yes", "review", "no", "needs_input"],
    key: "condition",
    otherKey: "match",
  },
};

/** The document has passed its schema. The invariants are sound only if no problem is an error. */
export function readInvariants(
  document: Document,
  policy: Policy,
): { invariants: Invariant[]; problems: Problem[] } {
  const written = (ownValue(document.value, "invariants") ?? []) as Written[];
  const read = written.map((one, index) => {
    const { name, never, always } = one;
    const named = [never ?? always ?? []].flat();
    const forbidden = FORMATS[policy.kind].answers.filter(
      (answer) => named.includes(answer) === (never !== undefined),
    );
    const { about, problems } = subjectOf(one, index, document, policy);
    return {
      invariant: { name, about, forbidden, place: document.placeOf(["invariants", index]) },
      problems: [...problems, ...formProblems(one, index, policy.kind)],
    };
  });
  return {
    invariants: read.map(({ invariant }) => invariant),
    problems: read.flatMap(({ problems }) => problems),
  };
}

function subjectOf(
  { condition = { all: [] } }: Written,
  index: number,
  document: Document,
  policy: Policy,
): Pick<Invariant, "about"> & { problems: Problem[] } {
  if (policy.kind === "rules") {
    const { match, problems } = readMatchAt(document, ["invariants", index], policy);
    return { about: { match }, problems };
  }
  // A condition has the limits that it would have as a rulebook's only rule.
  const { extension } = policy.rulebook;
  const read = extension ? readCondition(condition, extension) : readPlainCondition(condition);
  const problems = read.problems.map((problem) => ({
    ...problem,
    at: ["invariants", index, ...problem.at.slice(2)],
  }));
  return { about: { condition: read.condition }, problems };
}

function readPlainCondition(written: WrittenCondition): ReadCondition {
  const problems = writtenTests(written, ["rules", 0, "condition"]).flatMap(
    ([test, at]): Problem[] => {
      const message = `an expression needs a rulebook with \`schema_version: ${EXTENDED_FORMAT}\``;
      return typeof test === "string" ? [{ code: "wrong-type", message, at }] : [];
    },
  );
  const condition = written as RulebookCondition;
  return {
    condition,
    problems: problems.length > 0 ? problems : checkRulebook({ rules: [{ condition }] }),
  };
}

function formProblems(written: Written, index: number, kind: Policy["kind"]): Problem[] {
  const { answers, key, otherKey } = FORMATS[kind];
  const at = (...steps: (string | number)[]) => ["invariants", index, ...steps];
  const problems = (["never", "always"] as const).flatMap((mode) =>
    [written[mode] ?? []].flat().flatMap((answer, position): Problem[] => {
      if (answers.includes(answer)) return [];
      const message = `${quoted(mode)} takes ${orList(answers.map(quoted))}, not ${quoted(answer)}`;
      return [
        {
          code: "invalid-value",
          message,
          at: at(mode, position),
          hint: didYouMean(answer, answers),
        },
      ];
    }),
  );
  if ((written.never === undefined) === (written.always === undefined))
    problems.push({
      code: "invalid-value",
      message: "an invariant needs either `never` or `always`",
      at: at(),
    });
  if (otherKey in written) {
    const message = `${quoted(otherKey)} is not for ${kind === "rules" ? "rule files" : "a rulebook"}`;
    problems.push({
      code: "unknown-key",
      message,
      at: at(otherKey),
      inKey: true,
      hint: `write ${quoted(key)}`,
    });
  }
  return problems;
}

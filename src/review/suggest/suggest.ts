// Proposals are chosen from a survey of the log, and then tried: by `check`, and on the log itself.
import { checkPolicy } from "../check/check.js";
import { loadPolicy, type Loaded } from "../../load/load.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import { chooseProposals, type Proposal } from "./choose.js";
import { countOf, outcomeOf, placeForProposals } from "./replay.js";
import type { Compile, Decide, LoggedCall } from "./replay.js";
import { proposalsYaml } from "./proposals-yaml.js";
import { survey, type Survey } from "./survey.js";

export type LoadedRules = Loaded & { policy: RulePolicy };

export interface Suggestions {
  survey: Survey;
  /** Each with the number of calls that are allowed with its help, the most first. */
  proposals: (Proposal & { calls: number })[];
  /** The calls that they allow together. */
  saved: number;
}

const PROPOSALS_PATH = "policyc suggest";

export async function suggest(
  loaded: LoadedRules,
  calls: LoggedCall[],
  most: number,
  compile: Compile,
): Promise<Suggestions> {
  const found = survey(loaded.policy, await compile(loaded.policy), calls);
  const place = placeForProposals(loaded.policy);
  let { needs } = found;
  for (;;) {
    const proposals = chooseProposals(needs, most);
    if (proposals.length === 0) return { survey: found, proposals: [], saved: 0 };
    const trial = withProposals(proposals, loaded, place);
    let unfit = warnedRules(trial).flatMap((index) => proposals[index - place] ?? []);
    if (unfit.length === 0) {
      const decide = await compile(trial.policy);
      const result = savingsOf(proposals, found, decide);
      unfit = undoesGuard(found, decide)
        ? proposals
        : result.proposals.filter(({ calls }) => calls === 0);
      if (unfit.length === 0) return result;
    }
    const refused = unfit.flatMap(({ parts }) => parts);
    needs = needs.filter(({ allowances }) => !allowances.some((one) => refused.includes(one)));
  }
}

function warnedRules(loaded: Loaded): number[] {
  return checkPolicy(loaded).diagnostics.flatMap(({ severity, ruleIndex }) =>
    severity === "note" ? [] : (ruleIndex ?? []),
  );
}

function undoesGuard({ stopped }: Survey, decide: Decide): boolean {
  return [...stopped].some(([{ call }, outcome]) => outcomeOf(decide(call)) !== outcome);
}

/** A call counts only if it is then allowed, and for each proposal that it needs. */
function savingsOf(proposals: Proposal[], found: Survey, decide: Decide): Suggestions {
  const saved = found.needs.map(({ allowances, calls }) => ({
    allowances,
    times: countOf(calls.filter(({ call }) => decide(call).action === "allow")),
  }));
  const counted = proposals.map((proposal) => ({
    ...proposal,
    calls: countOf(
      saved.filter((need) => need.allowances.some((one) => proposal.parts.includes(one))),
    ),
  }));
  return {
    survey: found,
    proposals: counted.sort((a, b) => b.calls - a.calls),
    saved: countOf(saved),
  };
}

/** They are loaded from the text that is printed, so that what is tried is what the user gets. */
function withProposals(proposals: Proposal[], loaded: LoadedRules, place: number): LoadedRules {
  const { policy } = loaded;
  const added = loadPolicy([{ path: PROPOSALS_PATH, text: proposalsYaml(proposals) }], {
    hardened: true,
    patternMode: policy.patternMode,
  }) as LoadedRules;
  return {
    policy: { ...policy, rules: policy.rules.toSpliced(place, 0, ...added.policy.rules) },
    origins: loaded.origins.toSpliced(place, 0, ...added.origins),
    documents: [...loaded.documents, ...added.documents],
    diagnostics: [],
  };
}

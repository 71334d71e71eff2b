import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { KEYS_OF_INPUTS, shapeOfInput } from "../../../templates/report/typed-input.js";
import type { Fields } from "../../../templates/values.js";
import { loadCases } from "../cases/load.js";
import type { AnyDecision } from "../explain/outcome.js";
import { ruleIndexOf } from "../explain/rule-labels.js";
import { decidingRules } from "../explain/steps.js";
import { deciderOf } from "../../interpreter/interpreter.js";
import type { Loaded } from "../../load/load.js";
import { packagePath } from "../../package-path.js";
import type { Policy } from "../../policy/policy.js";
import { badge, html, type Html } from "./html.js";
import { callView, fieldsView, visibleJson } from "./input-view.js";
import { BOX_FOLDERS } from "./try-panel.js";

/** An input, and the rule that the interpreter names for it. Most of a pack's are never shown. */
export interface Example {
  ruleIndex: number | null;
  view: () => Html;
}

export type ExampleMaker = (input: object, shape?: "call" | "connection") => Example;

export function exampleMaker(loaded: Loaded): ExampleMaker {
  const { policy } = loaded;
  const deciders = { call: deciderOf(policy), connection: deciderOf(policy, true) };
  const answerTo = (input: Fields) => {
    const decision = deciders.call(input);
    const rules = decidingRules(loaded, { input, isConnection: false, decision });
    return { ...decision, step: undefined, rules };
  };
  return (given, shape = policy.kind === "rules" ? shapeOfInput(given) : "call") => {
    // The box refuses a key that a module ignores.
    const known = Object.entries(given).filter(([key]) => KEYS_OF_INPUTS[shape].includes(key));
    const input = policy.kind === "rules" ? Object.fromEntries(known) : (given as Fields);
    const isCall = policy.kind === "rules" && shape === "call";
    const decision = deciders[shape](input);
    const view = () => {
      const shown = isCall ? withFoldersThatMatter(input, answerTo) : input;
      const words = isCall ? callView(shown) : fieldsView(shown);
      return html`<div class="example"><button type="button" value="${visibleJson(shown)}">Try</button><span>${words} <span class="gives">gives ${badge(verdictOf(decision))}</span></span></div>`;
    };
    return { ruleIndex: ruleIndexOf(loaded, decision), view };
  };
}

/** The box fills in the folders that a call leaves out. Where that changes its answer, it names them. */
function withFoldersThatMatter(call: Fields, answerTo: (call: Fields) => object): Fields {
  const answer = answerTo(call);
  const holdsInBox = (one: Fields) =>
    isDeepStrictEqual(answerTo({ ...BOX_FOLDERS, ...one }), answer);
  const [cwd, home] = [{ cwd: "/" }, { home: null }];
  const shorter = [call, { ...cwd, ...call }, { ...home, ...call }];
  return shorter.find(holdsInBox) ?? { ...cwd, ...home, ...call };
}

/** The cases that ship with each pack that the policy uses. */
export function packExamples(policy: Policy, exampleOf: ExampleMaker): Example[] {
  const packs = new Set(
    policy.kind === "rules" ? policy.rules.flatMap(({ pack }) => pack ?? []) : [],
  );
  return [...packs].flatMap((pack) => {
    const path = packagePath(`packs/${pack}.cases.yaml`);
    const cases = loadCases({ path, text: readFileSync(path, "utf8") });
    return cases.map(({ input }) => exampleOf(input));
  });
}

function verdictOf(decision: AnyDecision): string {
  if (!("status" in decision)) return decision.action;
  return decision.status === "ok" ? decision.decision : decision.status;
}

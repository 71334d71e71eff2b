import zen from "@gorules/zen-engine";

/** The graph gives a rule's number and the facts. The outcome is then looked up. */
export function load(graph, outcomes) {
  // No expression reads `$nodes`, so the engine need not gather it.
  zen.overrideConfig({ nodesInContext: false });
  // `ZenDecisionContent` compiles the expressions beforehand.
  const decision = new zen.ZenEngine().createDecision(new zen.ZenDecisionContent(graph));
  return async (input) => {
    const { result } = await decision.evaluate(input);
    return { ...outcomes[result.rule], facts: result.facts };
  };
}

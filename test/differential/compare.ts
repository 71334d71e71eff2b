import { isDeepStrictEqual } from "node:util";

/** Puts the same inputs to a module's function and to the interpreter's. Neither may throw. */
export async function compare(actual, expected, inputs) {
  const disagreements = [];
  let matched = 0;
  for (const input of inputs) {
    // The interpreter goes first, so that a module which changes its input cannot mislead it.
    let interpreter = answerOf(expected, input);
    if (interpreter instanceof Promise) interpreter = await interpreter.catch(thrown);
    let module = answerOf(actual, input);
    if (module instanceof Promise) module = await module.catch(thrown);

    if ((interpreter.ruleIndex ?? interpreter.matched_rule_id ?? null) !== null) matched++;
    // A fact may be a copy of an input that has no prototype.
    if (
      "threw" in interpreter ||
      !isDeepStrictEqual(module.facts ? structuredClone(module) : module, interpreter)
    )
      disagreements.push({ input, module, interpreter });
  }
  return { matched, disagreements };
}

const thrown = (error) => ({ threw: String(error) });

function answerOf(decide, input) {
  try {
    return decide(input);
  } catch (error) {
    return thrown(error);
  }
}

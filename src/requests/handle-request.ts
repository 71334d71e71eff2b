import { recordByRulebook } from "../interpreter/record.js";
import type { Rulebook } from "../policy/rulebook.js";
import type { Answer } from "./answer.js";
import { refusalOf } from "./refusals.js";
import type { OperationStore } from "./store.js";
import { storeOrReplay } from "./store-or-replay.js";

interface Request {
  operation_id: string;
  input: { rulebook: Rulebook; context: { inputs: object } };
}

/** Answers a Decide request once for its `operation_id`. It rejects only if the store fails. */
export async function handleRequest(request: unknown, store: OperationStore): Promise<Answer> {
  const refusal = refusalOf(request);
  if (refusal) return refusal;
  const { operation_id, input } = request as Request;
  const record = await recordByRulebook(input.rulebook, input.context.inputs);
  return storeOrReplay({ operation_id, input, record }, store);
}

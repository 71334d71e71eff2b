// What an administrator's hook adds to the answer of a person's own.
import type { HardenedDecision } from "../../../templates/hardened/decision.js";
import { onOneLine } from "../../diagnostics/wording.js";
import { answerField, field, type Why } from "./why.js";

export interface ManagedAnswer {
  folder: string;
  /** None where the hook keeps it to itself, as when it only observes. */
  decision: HardenedDecision | undefined;
}

const NO_EXCEPTION = "No rule of yours can make an exception. Ask your administrator for one.";

/** A host takes the strictest answer of all its hooks. */
export function withManagedAnswer(own: Why | undefined, { folder, decision }: ManagedAnswer): Why {
  const action = decision?.action ?? "passthrough";
  const isOwnOpen = !own || own.enforced === "passthrough";
  if (!decision || action === "passthrough" || (action === "allow" && !isOwnOpen))
    return (
      own ?? { action: "passthrough", enforced: "passthrough", lines: [answerField("passthrough")] }
    );

  const hook = `the administrator's hook, in ${folder}`;
  const { reason, advice, step } = decision;
  const because = onOneLine([reason, ...(advice ? [advice] : [])].join(". "));
  if (own?.enforced === "deny" && action === "ask") {
    const stop = own.lines.slice(0, own.lines.indexOf(""));
    return {
      ...own,
      lines: [...stop, field("Also", `${hook}, asks: ${because}`), "", NO_EXCEPTION],
    };
  }
  const part = step?.command ?? step?.path ?? step?.host ?? "the whole call";
  const lines = [
    answerField(action),
    field("Layer", hook),
    ...(action === "allow" ? [] : [field("Part", part)]),
    field("Reason", because),
    ...(action === "allow" ? [] : ["", NO_EXCEPTION]),
  ];
  return { action, enforced: action, lines };
}

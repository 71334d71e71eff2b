// A line in another form than the policy's inputs is decided alike by any two versions, and so hides changes.
import { inputFault } from "../../../templates/rules/input-fault.js";
import { isObject, ownValue } from "../../../templates/values.js";
import { quoted } from "../../diagnostics/wording.js";
import { decideByRulebook } from "../../interpreter/rulebook.js";
import { read } from "../../interpreter/conditions.js";
import type { Call } from "../../policy/module.js";
import type { Policy } from "../../policy/policy.js";
import { leavesIn, type Rulebook } from "../../policy/rulebook.js";

export interface Misfit {
  cause: string;
  /** Whether the line has enough of an input's shape that a change of its decision counts. */
  isDecidable: boolean;
}

/** As deep as a Decide request has its inputs: `input.context.inputs`. */
const DEEPEST_WRAPPING = 3;

const OBJECTS_OF_A_CALL: string[] = ["arguments", "env", "machine"] satisfies (keyof Call)[];

/** Gives the reason why a line is no input for either version of a policy, if there is one. */
export function misfitFinder(versions: Policy[]): (line: unknown) => Misfit | undefined {
  const rulebooks = versions.flatMap((one) => (one.kind === "rulebook" ? one.rulebook : []));
  const misfitOf = rulebooks.length > 0 ? factsMisfitFinder(rulebooks) : callMisfit;
  return (line) => {
    const misfit = misfitOf(line);
    if (!misfit) return undefined;
    if (Array.isArray(line)) return withHint(misfit, "put each input on a line of its own");
    const [wrapped] = innerObjects(line).find(([, inner]) => !misfitOf(inner)) ?? [];
    return wrapped ? withHint(misfit, `what is under ${quoted(wrapped)} would fit`) : misfit;
  };
}

const withHint = (misfit: Misfit, hint: string) => ({
  ...misfit,
  cause: `${misfit.cause}; ${hint}`,
});

function callMisfit(line: unknown): Misfit | undefined {
  const fault = inputFault(line, "call");
  if (fault) return { cause: fault, isDecidable: false };
  const given = ownValue(line, "arguments") ?? undefined;
  if (isObject(given)) return undefined;
  if (given !== undefined) return { cause: "`arguments` is not an object", isDecidable: true };
  const [other] = objectsIn(line).find(([key]) => !OBJECTS_OF_A_CALL.includes(key)) ?? [];
  if (other === undefined) return undefined;
  return { cause: `the call has ${quoted(other)}, but no \`arguments\``, isDecidable: true };
}

function factsMisfitFinder(rulebooks: Rulebook[]): (line: unknown) => Misfit | undefined {
  const fields = rulebooks.flatMap(({ rules, input_schema: schema }) => [
    ...(schema?.required ?? []),
    ...Object.keys(schema?.properties ?? {}),
    ...rules.flatMap(({ condition }) => leavesIn(condition).map(({ field }) => field)),
  ]);
  return (line) => {
    if (!isObject(line)) return { cause: "it is not an object", isDecidable: false };
    const faults = rulebooks.map((rulebook) => schemaFault(rulebook, line));
    if (faults.every(Boolean))
      return { cause: `both sides say needs_input, as ${faults.at(-1)}`, isDecidable: true };
    if (fields.some((field) => read(line, field) !== undefined)) return undefined;
    return { cause: "it has none of the fields that the rulebook reads", isDecidable: true };
  };
}

function schemaFault(rulebook: Rulebook, inputs: object): string | undefined {
  const decision = decideByRulebook({ ...rulebook, rules: [] }, inputs);
  if (decision.status === "ok") return undefined;
  const [missing] = decision.missing_fields;
  return missing === undefined
    ? `${quoted(decision.invalid_fields[0])} has another type`
    : `${quoted(missing)} is missing`;
}

function objectsIn(value: unknown): [key: string, object][] {
  return Object.entries(isObject(value) ? value : {}).flatMap(([key, inner]): [string, object][] =>
    isObject(inner) ? [[key, inner]] : [],
  );
}

function innerObjects(value: unknown, depth = DEEPEST_WRAPPING): [path: string, object][] {
  const own = depth > 0 ? objectsIn(value) : [];
  const deeper = own.flatMap(([key, inner]) =>
    innerObjects(inner, depth - 1).map(([path, one]): [string, object] => [`${key}.${path}`, one]),
  );
  return [...own, ...deeper];
}

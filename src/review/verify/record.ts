import { isDeepStrictEqual } from "node:util";
import { restatedFields, type AttestedBundle } from "../../../templates/rulebook/bundle.js";
import { hashOf } from "../../../templates/rulebook/hash.js";
import { needsInput } from "../../../templates/rulebook/needs-input.js";
import { isObject, ownValue } from "../../../templates/values.js";
import { jsonText } from "../../diagnostics/wording.js";
import { recordByRulebook } from "../../interpreter/record.js";
import type { Extension } from "../../policy/extended.js";
import { once } from "../../policy/once.js";
import {
  expressionsIn,
  leavesIn,
  type Leaf,
  type Rulebook,
  type RulebookCondition,
} from "../../policy/rulebook.js";

/** How a record differs from the one that the rulebook gives these inputs. Other fields are ignored. */
export async function faultsGiven(
  rulebook: Rulebook,
  record: object,
  inputs: unknown,
): Promise<string[]> {
  const expected = asJson(await recordByRulebook(rulebook, inputs));
  const { bundle } = expected.rulebook_attestation;
  const restated = restatedFields(bundle);
  const required = Object.entries(expected).filter(([key]) => !(key in restated));
  return mismatches({ ...Object.fromEntries(required), ...restatedIn(record, bundle) }, record);
}

/** A record has been through JSON, which drops what is `undefined` and the sign of `-0`. */
const asJson = <T>(value: T) => JSON.parse(JSON.stringify(value)) as T;

/** Without inputs: whether the record names this rulebook, has an outcome of it, and agrees with itself. */
export async function faultsOf(rulebook: Rulebook, record: object): Promise<string[]> {
  const [input_hash, ruleId] = [
    ownValue(record, "input_hash"),
    ownValue(record, "matched_rule_id"),
  ];
  const isRefusal = ownValue(record, "status") === "needs_input";
  const rule = isRefusal ? undefined : rulebook.rules.find(({ rule_id }) => rule_id === ruleId);
  const { status, decision, verdict, action, reason_code, matched_rule_id } = isRefusal
    ? needsInput([], [])
    : {
        status: "ok",
        matched_rule_id: rule?.rule_id ?? null,
        ...(rule?.outcome ?? rulebook.default_outcome),
      };
  const outcome = {
    status,
    verdict: decision,
    application_verdict: verdict,
    action,
    reason_code,
    matched_rule_id,
    ...(rulebook.extension &&
      !isRefusal && {
        data: asJson((rule?.outcome ?? rulebook.default_outcome).data ?? {}),
        facts: factsIn(record, rulebook.extension),
      }),
  };

  const { policy_id, policy_version, policy_hash, rulebook_attestation } =
    await anyRecordOf(rulebook);
  const bundle = { ...rulebook_attestation.bundle, input_hash, outcome } as AttestedBundle;
  const expected = {
    policy_id,
    policy_version,
    policy_hash,
    ...outcome,
    ...restatedIn(record, bundle),
    rulebook_attestation: { ...rulebook_attestation, bundle, bundle_hash: await hashOf(bundle) },
  };
  const isHash = typeof input_hash === "string" && /^[\da-f]{64}$/.test(input_hash);
  return [
    ...(isHash ? mismatches(expected, record) : ["input_hash is no SHA-256 hash"]),
    ...(isRefusal ? refusalFaults(rulebook, record) : evaluationFaults(rule?.condition, record)),
  ];
}

/** All but the outcome and the inputs' hash is the same in every record of a rulebook. */
const anyRecordOf = once((rulebook: Rulebook) => recordByRulebook(rulebook, {}));

/** Without the inputs, only the facts' names and the constants are known. */
function factsIn(record: object, { facts }: Extension): object {
  const written = ownValue(record, "facts");
  const entries = facts.map((fact) => [
    fact.name,
    "constant" in fact ? asJson(fact.constant) : ownValue(written, fact.name),
  ]);
  return Object.fromEntries(entries) as object;
}

/** A record may lack any field that only restates its bundle, but those that it has must agree. */
function restatedIn(record: object, bundle: AttestedBundle): object {
  const { rulebook_contract, ...others } = restatedFields(bundle);
  // Decide can reword or move its schema without changing a decision.
  const { schema_version, evaluator_version } = rulebook_contract ?? {};
  const fields = {
    ...others,
    rulebook_contract: rulebook_contract && { schema_version, evaluator_version },
  };
  return Object.fromEntries(Object.entries(fields).filter(([key]) => Object.hasOwn(record, key)));
}

function refusalFaults(
  { input_schema: { required = [], properties = {} } = {}, extension, rules }: Rulebook,
  record: object,
): string[] {
  const lists = Object.entries({
    missing_fields: required,
    invalid_fields: [
      ...Object.keys(properties),
      ...(extension
        ? [...extension.facts.map(({ name }) => name), ...rules.map(({ rule_id }) => rule_id)]
        : []),
    ],
  }).map(([name, known]) => {
    const written = ownValue(record, name);
    return {
      name,
      written,
      fields: [...new Set(known)].filter(
        (field) => Array.isArray(written) && written.includes(field),
      ),
    };
  });
  return [
    ...lists.flatMap(({ name, written, fields }) => mismatches(fields, written, name)),
    ...(lists.every(({ fields }) => fields.length === 0)
      ? ["needs_input names no field of input_schema"]
      : []),
  ];
}

/** The checks must be the rule's leaves, and their results must make its condition true. */
function evaluationFaults(condition: RulebookCondition | undefined, record: object): string[] {
  const evaluation = ownValue(record, "evaluation");
  const written = ownValue(evaluation, "checks");
  const leaves = condition ? leavesIn(condition) : [];
  const passedAt = (at: number) =>
    Array.isArray(written) && ownValue(written[at], "passed") === true;
  const checks = leaves.map(({ field, operator }, at) => ({
    field,
    operator,
    passed: passedAt(at),
  }));
  const faults = mismatches({ matched: condition !== undefined, checks }, evaluation, "evaluation");
  // A record has no checks for expressions.
  const isMet =
    !condition ||
    expressionsIn(condition).length > 0 ||
    holdsIf(condition, (leaf) => passedAt(leaves.indexOf(leaf)));
  return faults.length > 0 || isMet
    ? faults
    : ["evaluation.checks do not meet the matched rule's condition"];
}

function holdsIf(condition: RulebookCondition, passed: (leaf: Leaf) => boolean): boolean {
  if ("all" in condition) return condition.all.every((child) => holdsIf(child, passed));
  if ("any" in condition) return condition.any.some((child) => holdsIf(child, passed));
  return "not" in condition
    ? !holdsIf(condition.not, passed)
    : "field" in condition && passed(condition);
}

/** A host may add fields, such as a signature, but not to what is hashed whole. */
function mismatches(expected: unknown, actual: unknown, path = ""): string[] {
  if (isObject(expected) && isObject(actual)) {
    const isHashed = /^(?:rulebook_attestation\.bundle|data|facts)(?:\.|$)/.test(path);
    return Object.keys(isHashed ? { ...expected, ...actual } : expected).flatMap((key) =>
      mismatches(ownValue(expected, key), ownValue(actual, key), path ? `${path}.${key}` : key),
    );
  }
  const shown = (value: unknown) => (value === undefined ? "absent" : jsonText(value));
  return isDeepStrictEqual(expected, actual)
    ? []
    : [`${path} is ${shown(actual)}, and should be ${shown(expected)}`];
}

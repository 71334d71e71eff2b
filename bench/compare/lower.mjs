// Restates both formats in one small form, from which each peer's policy is written.
// `conditions` are in the order they are tried; `outcomes` has one more entry, for no match.
// A condition is a rulebook's, with the text operators prefix, suffix, substring and pieces added.
import { parse } from "yaml";

const list = (value) => [value ?? []].flat();
const group = (key, parts) => (parts.length === 1 ? parts[0] : { [key]: parts });

/** Picks the cheapest test that says the same as a glob, as a peer's user would. */
function globTest(field, glob) {
  if (/[?[\\]|^!/.test(glob)) throw new Error(`Only stars can be translated: ${glob}`);
  const pieces = glob.split(/(?:\*\*\/|\*)+/);
  const test = (operator, value) => ({ field, operator, value });
  const [first, second, third] = pieces;
  if (pieces.length === 1) return test("eq", first);
  if (pieces.length === 2 && second === "") return test("prefix", first);
  if (pieces.length === 2 && first === "") return test("suffix", second);
  if (pieces.length === 3 && first === "" && third === "") return test("substring", second);
  return test("pieces", pieces);
}

function callCondition({ tools, params, paths, network }) {
  const hosts = list(network?.domains).flatMap((domain) => [domain, `*.${domain}`]);
  const dimensions = Object.entries({
    tool: tools,
    command: params?.command,
    path: paths,
    host: hosts,
  })
    .map(([field, globs]) => list(globs).map((glob) => globTest(field, glob)))
    .filter((tests) => tests.length > 0);
  return group(
    "all",
    dimensions.map((tests) => group("any", tests)),
  );
}

export function lowerRuleFile({ path, text }) {
  const { rules } = parse(text);
  const outcomes = rules.map(({ action, reason }, ruleIndex) => ({
    action,
    reason,
    ruleIndex,
    tags: [],
    source: path,
  }));
  return {
    conditions: rules.map(({ match }) => callCondition(match)),
    outcomes: [...outcomes, { action: "passthrough", reason: null, ruleIndex: null }],
  };
}

export function lowerRulebook({ text }) {
  const { rules, default_outcome } = parse(text);
  const ordered = rules.toSorted((a, b) => b.priority - a.priority);
  const decision = (outcome, id) => ({ status: "ok", ...outcome, matched_rule_id: id });
  return {
    conditions: ordered.map(({ condition }) => condition),
    outcomes: [
      ...ordered.map((rule) => decision(rule.outcome, rule.rule_id)),
      decision(default_outcome, null),
    ],
  };
}

import type { MatchedRule } from "../rules/api.js";
import { frozenDecision, type WrittenRule } from "../rules/decisions.js";
import { passes, type Test, type TestMaker, type WrittenTest } from "./tests.js";
import { distinctValues } from "./text-index.js";

/** By fact, the keys of which a call must have one for a rule to be tried. */
export type Keys = Readonly<Record<string, readonly string[]>>;

/** A row is one JSON object. This much of it is read at start-up, to build the indexes. */
interface RowHead {
  readonly source?: string;
  /** Null for a rule that can decide no call. */
  readonly keys: Keys | null;
  /** For a rule that decides connections by other keys than calls. */
  readonly connectionKeys?: Keys;
  /** In hardened mode, for a guard that a command which cannot be known might meet. */
  readonly doubtKeys?: Keys;
}

/** The rest, from the line with `action` on, is read when the rule is first tried. */
interface RowBody extends WrittenRule {
  readonly if?: WrittenTest;
  /** For a rule that decides connections too: its test for those, or `true` if that is the same. */
  readonly connectionIf?: WrittenTest | true;
  readonly doubtIf?: WrittenTest;
}

export type SearchKind = "call" | "connection" | "doubt";

/** What an index needs of a rule. */
export interface KeyedRule {
  readonly ruleIndex: number;
  readonly keys: Keys;
}

/** A rule is listed once for each set of keys that it has. Its tests are built when first needed. */
export interface Rule extends KeyedRule, Record<SearchKind, Test | undefined> {
  readonly source: string;
  readonly body: string;
  /** The searches that find it by these keys. */
  readonly kinds: string;
  decision: MatchedRule | undefined;
}

export function ruleTable(rows: readonly string[]): Rule[] {
  const cuts = rows.map((row) => row.indexOf('\n    "action"'));
  const heads = rows.map((row, at) => `${row.slice(0, (cuts[at] ?? 0) - 1)}}`);
  const rules: Rule[] = [];
  let source = "";
  (JSON.parse(`[${heads.join()}]`) as RowHead[]).forEach((head, ruleIndex) => {
    source = head.source ?? source;
    const body = rows[ruleIndex]?.slice(cuts[ruleIndex]) ?? "";
    const { keys, connectionKeys, doubtKeys } = head;
    if (keys)
      rules.push(
        unreadRule(ruleIndex, source, keys, body, connectionKeys ? "call" : "call connection"),
      );
    if (connectionKeys)
      rules.push(unreadRule(ruleIndex, source, connectionKeys, body, "connection"));
    if (doubtKeys) rules.push(unreadRule(ruleIndex, source, doubtKeys, body, "doubt"));
  });
  return rules;
}

function unreadRule(
  ruleIndex: number,
  source: string,
  keys: Keys,
  body: string,
  kinds: string,
): Rule {
  return {
    ruleIndex,
    source,
    keys,
    body,
    kinds,
    call: undefined,
    connection: undefined,
    doubt: undefined,
    decision: undefined,
  };
}

function readRule(rule: Rule, kind: SearchKind, makeTest: TestMaker): Test {
  const body = JSON.parse(`{${rule.body}`) as RowBody;
  const { if: call = ["all"], connectionIf, doubtIf: doubt, ...decision } = body;
  const written = { call, connection: connectionIf === true ? call : connectionIf, doubt }[kind];
  rule.decision ??= frozenDecision(decision, "", rule.ruleIndex, rule.source);
  return makeTest(written && rule.kinds.includes(kind) ? written : ["any"]);
}

/** The earliest rule that matches, among lists that are each in rule order. */
export function firstMatch(
  found: Rule[][],
  facts: object,
  makeTest: TestMaker,
  kind: SearchKind,
): MatchedRule | undefined {
  let first: Rule | undefined;
  for (const rules of found.length > 8 ? [inRuleOrder(found)] : found) {
    for (const rule of rules) {
      if (first && first.ruleIndex <= rule.ruleIndex) break;
      const test = (rule[kind] ??= readRule(rule, kind, makeTest));
      if (passes(facts, test)) first = rule;
    }
  }
  return first?.decision;
}

export function inRuleOrder<Entry extends KeyedRule>(found: Entry[][]): Entry[] {
  return distinctValues(found).sort((a, b) => a.ruleIndex - b.ruleIndex);
}

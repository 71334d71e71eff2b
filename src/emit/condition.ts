import type { Condition } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { isAlways } from "../ir/logic.js";
import { joined, js, type Code } from "./code.js";
import { emitNetworkTest } from "./network-test.js";
import type { Tables } from "./tables.js";
import { emitTextTest, regexConstant } from "./text-test.js";
import { emitValueTest } from "./value-test.js";

/** How code reads a fact: its one value, or a list and the name to give each item. */
export type FactAccess =
  | { value: Code }
  /** The step that leads this one, which is put to a test of its own. */
  | { isLead: true }
  | {
      list: Code;
      item: Code;
      /** The list is the same for many steps of a call. */ isShared?: true;
    };

export interface Scope {
  tables: Tables;
  /** What facts are read from. */
  root: Code;
  /**
   * `subject` is the value of the enclosing `some`, for a fact that belongs to it. `key`, if given,
   * stands in for the fact's own.
   */
  access: (fact: Fact, subject: Code, key?: Code) => FactAccess;
}

interface Place {
  subject: Code;
  isNegated: boolean;
}

export function emitCondition(condition: Condition, scope: Scope): Code {
  // After `x === "a"`, TypeScript narrows `x` and refuses `x === "b"`; negated, that outlives the rule.
  const narrowed = new Set<string>();

  const emit = (node: Condition, place: Place): Code => {
    const { subject } = place;
    switch (node.kind) {
      case "all":
      case "any": {
        if (node.of.length === 0) return js`${node.kind === "all"}`;
        const parts = node.of.map((child) => emit(child, place));
        return js`(${joined(parts, node.kind === "all" ? " && " : " || ")})`;
      }
      case "not":
        if (node.of.kind === "exists") return js`${subject} === undefined`;
        if (node.of.kind === "equals") return js`${subject} !== ${node.of.text}`;
        if (node.of.kind === "some" && node.of.where.kind === "equals") {
          const access = scope.access(node.of.fact, subject);
          if ("value" in access) return js`${access.value} !== ${node.of.where.text}`;
        }
        return js`!(${emit(node.of, { subject, isNegated: true })})`;
      case "some": {
        const access = scope.access(node.fact, subject);
        if ("value" in access) return emit(node.where, { ...place, subject: access.value });
        if ("isLead" in access) {
          const test = js`(lead: Step) => ${emit(node.where, { ...place, subject: js`lead` })}`;
          const name = scope.tables.add("command", test.text.replace(/^[^"]*/, ""), test);
          return js`commandMeets(${subject}, ${name})`;
        }
        const { list, item } = access;
        if (isAlways(node.where)) return js`${list}.length > 0`;
        if (access.isShared) {
          const test = js`(${item}: string) => ${emit(node.where, { ...place, subject: item })}`;
          const name = scope.tables.add("test", test.text.replace(/^[^"]*/, ""), test);
          return js`someOnce(${subject}, ${list}, ${name})`;
        }
        if (node.where.kind === "equals") return js`${list}.includes(${node.where.text})`;
        if (node.where.kind === "regex") {
          return js`someMatch(${list}, ${regexConstant(node.where, scope.tables)})`;
        }
        return js`${list}.some((${item}) => ${emit(node.where, { ...place, subject: item })})`;
      }
      case "hasArgument":
        return js`hasArgument(${subject}, ${node.key})`;
      case "mayReach":
        return js`mayReach(${subject}, ${scope.tables.list(node.patterns)})`;
      case "coversWildcards":
        return js`coversWildcards(${subject}, ${scope.tables.list(node.patterns)})`;
      case "patternIndex": {
        const rows = node.patterns.map(({ keys, test }) => {
          const matches = emit(test, { subject: js`text`, isNegated: false });
          return js`{ keys: ${keys}, matches: (text) => ${matches} }`;
        });
        const sample = node.patterns[0]?.keys.join() ?? "";
        const index = scope.tables.add(
          "patterns",
          sample,
          js`/* @__PURE__ */ patternIndex(${rows})`,
        );
        return js`matchesPatternIn(${subject}, ${index})`;
      }
      case "domains":
      case "blocks":
      case "ports":
        return emitNetworkTest(node, subject, scope.tables);
      case "exists":
      case "hasType":
      case "sameAsOneOf":
      case "compare":
      case "contains": {
        const mayNarrow = !place.isNegated && !narrowed.has(subject.text);
        if (node.kind === "sameAsOneOf") narrowed.add(subject.text);
        return emitValueTest(node, subject, scope.tables, mayNarrow);
      }
      default:
        return emitTextTest(node, subject, scope.tables);
    }
  };
  return emit(condition, { subject: scope.root, isNegated: false });
}

import type { Condition } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { isAlways } from "../ir/logic.js";
import { joined, js, regex, ts, type Code } from "./code.js";
import type { Constants } from "./constants.js";
import { emitNetworkTest } from "./network-test.js";
import { emitTextTest } from "./text-test.js";
import { topicOf } from "./topics.js";
import { emitValueTest } from "./value-test.js";

/** How code reads a fact: its one value, or a list and the name to give each item. */
export type FactAccess =
  | { value: Code; /** Its type is `number`. */ isNumber?: boolean }
  /** The subject itself, for a test with a name. Its answer may be kept for all the steps of a command. */
  | { isOfCommand: boolean }
  | {
      list: Code;
      item: Code;
      /** The list is the same for many steps of a call. */ isShared?: true;
    };

export interface FactReader {
  /** What facts are read from. */
  root: Code;
  /**
   * `subject` is the value of the enclosing `some`, for a fact that belongs to it. `key`, if given,
   * stands in for the fact's own.
   */
  access: (fact: Fact, subject: Code, key?: Code) => FactAccess;
}

export interface Scope extends FactReader {
  constants: Constants;
}

interface Position {
  /** What the subject is, as a word for the names of constants. */
  topic: string;
  subject: Code;
  isNegated: boolean;
  isNumber?: boolean | undefined;
}

export function emitCondition(condition: Condition, scope: Scope): Code {
  // After `x === "a"`, TypeScript narrows `x` and refuses `x === "b"`; negated, that outlives the rule.
  const narrowed = new Set<string>();

  const { constants } = scope;
  const pathGlobs = (patterns: string[]) =>
    constants.add("Paths", js`/* @__PURE__ */ pathGlobs(${constants.knownList(patterns)})`);
  const emit = (node: Condition, position: Position): Code => {
    const { subject, topic } = position;
    switch (node.kind) {
      case "all":
      case "any": {
        if (node.of.length === 0) return js`${node.kind === "all"}`;
        const parts = node.of.map((child) => emit(child, position));
        return js`(${joined(parts, node.kind === "all" ? " && " : " || ")})`;
      }
      case "not":
        if (node.of.kind === "exists") return js`${subject} === undefined`;
        if (node.of.kind === "equals") return js`${subject} !== ${node.of.text}`;
        if (node.of.kind === "some" && node.of.where.kind === "equals") {
          const access = scope.access(node.of.fact, subject);
          if ("value" in access) return js`${access.value} !== ${node.of.where.text}`;
        }
        return js`!(${emit(node.of, { ...position, isNegated: true })})`;
      case "some": {
        const access = scope.access(node.fact, subject);
        const about = topicOf(node.fact);
        const isNumber = "value" in access && access.isNumber;
        const of = (value: Code) =>
          emit(node.where, { ...position, topic: about, subject: value, isNumber });
        if ("value" in access) return of(access.value);
        if ("isOfCommand" in access) {
          const test = constants.addFunction(
            about,
            js`(step${ts`: StepFacts`}) => ${of(js`step`)}`,
          );
          return access.isOfCommand
            ? js`commandMeets(${subject}, ${test})`
            : js`${test}(${subject})`;
        }
        const { list, item } = access;
        if (isAlways(node.where)) return js`${list}.length > 0`;
        if (access.isShared) {
          const test = constants.addFunction(about, js`(${item}${ts`: string`}) => ${of(item)}`);
          return js`someOnce(${subject}, ${list}, ${test})`;
        }
        if (node.where.kind === "equals") return js`${list}.includes(${node.where.text})`;
        if (node.where.kind === "regex") {
          const { source, flags } = node.where;
          return js`someMatch(${list}, ${constants.add(about, regex(source, flags))})`;
        }
        return js`${list}.some((${item}) => ${of(item)})`;
      }
      case "hasArgument":
        return js`hasArgument(${subject}, ${node.key})`;
      case "pathMayMatch":
        return js`pathMayMatch(${subject}, ${node.source}, ${pathGlobs(node.patterns)})`;
      case "pathMustMatch":
        return js`pathMustMatch(${subject}, ${node.source}, ${pathGlobs(node.patterns)})`;
      case "mayReach":
        return js`mayReach(${subject}, ${pathGlobs(node.patterns)})`;
      case "coversWildcards":
        return js`coversWildcards(${subject}, ${pathGlobs(node.patterns)})`;
      case "patternIndex": {
        const rows = node.patterns.map(({ keys, test }) => {
          const matches = emit(test, { topic, subject: js`text`, isNegated: false });
          return js`{ keys: ${keys}, matches: (text) => ${matches} }`;
        });
        const index = constants.add(`${topic}Index`, js`/* @__PURE__ */ patternIndex(${rows})`);
        return js`matchesPatternIn(${subject}, ${index})`;
      }
      case "domains":
      case "blocks":
      case "ports":
        return emitNetworkTest(node, subject, constants);
      case "exists":
      case "hasType":
      case "sameAsOneOf":
      case "compare":
      case "contains": {
        const mayNarrow = !position.isNegated && !narrowed.has(subject.text);
        if (node.kind === "sameAsOneOf") narrowed.add(subject.text);
        return emitValueTest(node, subject, constants, {
          mayNarrow,
          isNumber: !!position.isNumber,
        });
      }
      default:
        return emitTextTest(node, subject, constants, topic);
    }
  };
  return emit(condition, { topic: "", subject: scope.root, isNegated: false });
}

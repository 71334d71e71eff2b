import type { WrittenTest } from "../../templates/tables/tests.js";
import type { Condition } from "../ir/condition.js";
import { stepsOf, type GlobStep } from "../ir/glob.js";
import { identifier, js, lines, ts, type Code } from "./code.js";
import type { RuleFactReader } from "./rule-code.js";

const STARS = { segment: "*", line: "**", text: "***" };

/** What a test looks at, the innermost first. `root` is a call's facts, or a step's. */
const SUBJECTS = ["text", "port", "target", "root"] as const;
type Subject = (typeof SUBJECTS)[number];

const MAKERS = {
  text: js`TEXT_TESTS`,
  port: js`PORT_TESTS`,
  target: js`TARGET_TESTS`,
  root: js`TESTS`,
};

/** Writes conditions as data for a table of rules, and keeps the builder of each kind that it used. */
export class WrittenTests {
  readonly #builders = new Map<Subject, Map<string, Code>>([["root", new Map<string, Code>()]]);

  constructor(readonly reader: RuleFactReader) {}

  /** A constant for each kind of subject. Builders are sorted, so that a new rule moves none. */
  makers(): Code[] {
    const types = {
      text: js`string`,
      port: js`number`,
      target: js`Target`,
      root: this.reader.type,
    };
    return SUBJECTS.flatMap((subject) => {
      const builders = this.#builders.get(subject);
      if (!builders) return [];
      const members = [...builders]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([name, code]) => js`${identifier(name)}: ${code},`);
      return js`const ${MAKERS[subject]} = /* @__PURE__ */ testMaker${ts`<${types[subject]}>`}({\n${lines(members)}\n});`;
    });
  }

  write(node: Condition, subject: Subject = "root"): WrittenTest {
    const builders = this.#builders.get(subject) ?? new Map<string, Code>();
    this.#builders.set(subject, builders);
    if (node.kind === "all" || node.kind === "any")
      return [node.kind, ...node.of.map((child) => this.write(child, subject))];
    if (node.kind === "some" && node.fact.name === "exception") return this.write(node.where);
    if (node.kind === "not") return ["not", this.write(node.of, subject)];
    const [name, builder, operands] = this.#testOf(node, subject);
    builders.set(name, builder);
    return [name, ...operands];
  }

  #testOf(node: Condition, subject: Subject): NamedTest {
    switch (node.kind) {
      case "some":
        return this.#factTest(node, subject);
      case "hasArgument":
        return ["argument", js`argumentTest`, [node.key]];
      case "pathMayMatch":
        return ["mayMatch", js`mayMatchTest`, [node.source, ...node.patterns]];
      case "pathMustMatch":
        return ["mustMatch", js`mustMatchTest`, [node.source, ...node.patterns]];
      case "mayReach":
        return ["reaches", js`reachTest`, node.patterns];
      case "coversWildcards":
        return ["covers", js`coverTest`, node.patterns];
      case "equals":
        return ["is", js`isTest`, [node.text]];
      case "stringSet":
        return ["oneOf", js`oneOfTest`, node.texts];
      case "prefix":
        return ["starts", js`startsTest`, [node.text]];
      case "prefixTrie":
        return ["prefixes", js`prefixesTest`, node.texts];
      case "suffix":
        return ["ends", js`endsTest`, [node.text]];
      case "substring":
        return ["has", js`hasTest`, [node.text]];
      case "oneLine":
        return ["oneLine", js`oneLineTest`, []];
      case "regex":
        return ["regex", js`regexTest`, [node.source, node.flags]];
      case "glob":
        return ["glob", js`globTest`, stepsOf(node).map(writeStep)];
      case "patternIndex": {
        const rows = node.patterns.map(({ keys, test }) => [
          keys.join("\\"),
          this.write(test, subject),
        ]);
        return ["patterns", js`patternsTest`, rows.flat(1)];
      }
      case "domains":
        return ["domains", js`domainsTest`, node.domains];
      case "blocks":
        return ["blocks", js`blocksTest`, node.blocks];
      case "ports":
        return ["ports", js`portsTest`, node.ranges.map((range) => range.join("-"))];
      default:
        throw new Error("A rulebook's tests are never put in a table");
    }
  }

  #factTest({ fact, where }: Condition & { kind: "some" }, subject: Subject): NamedTest {
    const owner = subject === "root" ? this.reader.root : js`target`;
    const access = this.reader.access(fact, owner, js`key`);
    if ("isOfCommand" in access) return [fact.name, js`commandTest`, [this.write(where)]];
    const inner = fact.name === "targets" ? "target" : fact.name === "port" ? "port" : "text";
    const key = "key" in fact ? [fact.key] : [];
    const isShared = "list" in access && access.isShared;
    const [kind, read] =
      "value" in access
        ? [js`valueTest`, access.value]
        : [isShared ? js`sharedTest` : js`listTest`, access.list];
    return [
      isShared ? `${fact.name}Once` : fact.name,
      js`${kind}((${owner}${key.length > 0 ? js`, key` : js``}) => ${read}, ${MAKERS[inner]})`,
      [...key, this.write(where, inner)],
    ];
  }
}

type NamedTest = [name: string, builder: Code, operands: (string | WrittenTest)[]];

function writeStep(step: GlobStep): string {
  if (step.kind === "star") return STARS[step.within];
  return step.kind === "text" ? `=${step.text}` : `/${step.flags}/${step.source}`;
}

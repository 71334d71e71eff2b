import type { Condition } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { all, ALWAYS, hasOneValue, not } from "../ir/logic.js";
import { findAddress } from "./addresses.js";
import { findFieldValue, testOfType } from "./fields.js";
import { firstFound, type Found } from "./formula.js";
import { findName, findUrl, portMeets, portsFor } from "./targets.js";
import { matching, type TextSolver } from "./texts.js";

/** What a branch of the search has settled about one fact. */
export interface Demands {
  fact: Fact;
  /** For each of these, some value passes. */
  wanted: Condition[];
  /** No value passes any of these. */
  unwanted: Condition[];
}

export const WORDS = all([matching("^[!-~](?:[ -~]*[!-~])?$"), not(matching("\\w--"))]);
const PATH = matching("^[^/\\s]+(?:/[^/\\s]+)*$");

/** For each fact: values to try first, and the shape that a person would give it. */
const HABITS: Partial<Record<Fact["name"], { samples: string[]; shape: Condition }>> = {
  tool: { samples: ["bash", "read", "write", "web_fetch"], shape: matching("^\\w*[a-z\\d]$") },
  platform: { samples: ["", "linux"], shape: ALWAYS },
  scheme: { samples: ["https", "http", ""], shape: ALWAYS },
  agents: { samples: ["main"], shape: WORDS },
  paths: { samples: ["src/a.txt", "a.txt"], shape: PATH },
  commandWords: { samples: ["ls"], shape: WORDS },
  pipeline: { samples: ["ls"], shape: matching("^[^|\\s]+(?:\\|[^|\\s]+)*$") },
};

/** What no input can give a fact. */
const LIMITS_OF: Partial<Record<Fact["name"], Condition>> = {
  paths: matching("^[^\\\\]+$"),
  scheme: matching("^(?:https?)?$"),
};

/** Values for a fact that meet the demands. Most facts can have several at once. */
export function findValues(
  { fact, wanted, unwanted }: Demands,
  texts: TextSolver,
): Found<unknown[]> {
  const find = (tests: Condition[]) =>
    findValue(fact, all([...tests, ...unwanted.map(not)]), texts);
  const isSingle = hasOneValue(fact) || fact.name === "env" || fact.name === "pipeline";
  if (wanted.length === 0 && !hasOneValue(fact)) return { value: [] };

  const each = isSingle ? [find(wanted)] : wanted.map((test) => find([test]));
  if (each.includes("none")) return "none";
  const found = each.flatMap((one) => (typeof one === "object" ? [one.value] : []));
  // A Set would turn a field's -0 into 0.
  const values = isSingle ? found : [...new Set(found)];
  if (values.length > 1 && fact.name !== "tokens" && wanted.length <= 3) {
    const one = find(wanted);
    if (typeof one === "object") return { value: [one.value] };
  }
  return each.includes("unknown") ? "unknown" : { value: values };
}

function findValue(fact: Fact, formula: Condition, texts: TextSolver): Found<unknown> {
  switch (fact.name) {
    case "field":
      return findFieldValue(formula);
    case "free":
      return findFieldValue(all([formula, testOfType(fact.type)]));
    case "targets":
      return findUrl(formula, texts);
    case "addresses":
      return findAddress(formula, texts);
    case "host":
      return firstFound([findName, findAddress], (find) => find(formula, texts));
    case "port":
      return firstFound(portsFor([formula]), (port) =>
        portMeets(formula, port) ? { value: port } : "none",
      );
    default:
      return findText(fact, formula, texts);
  }
}

export function findText(fact: Fact, wanted: Condition, texts: TextSolver): Found<string> {
  const { samples = ["x"], shape = WORDS } = HABITS[fact.name] ?? {};
  const formula = all([wanted, LIMITS_OF[fact.name] ?? ALWAYS]);
  const sample = samples.find((text) => texts.holds(formula, text));
  if (sample !== undefined) return { value: sample };
  return texts.preferShape(texts.find(formula), formula, shape);
}

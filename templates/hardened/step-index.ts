// Looks a step up in the indexes of a large policy.
import { findName, indexByWholeName, type NameIndex } from "../tables/name-index.js";
import type { RulesByFact } from "../tables/rule-index.js";
import { rulesOfSearch, type TestedRule } from "../tables/rule-list.js";
import { inRuleOrder, type KeyedRule } from "../tables/rule-table.js";
import { NEVER_PASSES, type Test, type TestBuilder } from "../tables/tests.js";
import type { TestMaker, WrittenTest } from "../tables/tests.js";
import { findTexts, type TextIndex } from "../tables/text-index.js";
import { isObject } from "../values.js";
import { isTriedOn } from "./judge.js";
import { commandMeets, isSmallCall, keptIn, remembered, someOnce } from "./memory.js";
import { pathGlobs } from "./path-globs.js";
import { findInPlace, pathMayMatch, pathMustMatch } from "./path-match.js";
import { placeOf } from "./places.js";
import { breadthOf, type StepFacts } from "./step.js";
import { coversWildcards, mayReach } from "./wildcards.js";
import { mayParamOf, mustParamOf, pipelineTextsOf, signaturesOf } from "./words.js";

/** The rules of a search, each of which fails on a step that it is not tried on. */
export function rulesOfSteps(
  ...search: Parameters<typeof rulesOfSearch<StepFacts>>
): TestedRule<StepFacts>[] {
  const rules = rulesOfSearch(...search);
  for (const tested of rules) {
    const { rule, test } = tested;
    tested.test = (step) => isTriedOn(rule, step) && test(step);
  }
  return rules;
}

type TextsOfStep = (step: StepFacts) => readonly string[];

type Finder<Index, Entry> = (index: Index, text: string, found: Entry[][]) => void;

/** Looks up both views of the step's command, once for all the command's effects. */
export function findInCommand<Index, Entry extends KeyedRule>(
  find: Finder<Index, Entry>,
  index: Index,
  step: StepFacts,
  mayOf: TextsOfStep,
  mustOf: TextsOfStep,
  found: Entry[][],
): void {
  if (!step.script) return;
  if (isSmallCall(step)) findInViews(find, index, mayOf(step), mustOf(step), found);
  else {
    const findAll = () => inOneList(findInViews(find, index, mayOf(step), mustOf(step), []));
    found.push(keptIn(step.ofCommand, index, findAll));
  }
}

function findInViews<Index, Entry>(
  find: Finder<Index, Entry>,
  index: Index,
  may: readonly string[],
  must: readonly string[],
  found: Entry[][],
): Entry[][] {
  for (const text of may) find(index, text, found);
  if (must === may) return found;
  for (const text of must) if (!isAmongFirst(text, may)) find(index, text, found);
  return found;
}

/** A search through all of a long list would cost more than the look-up that it saves. */
function isAmongFirst(text: string, texts: readonly string[]): boolean {
  return texts.length < 32 && texts.includes(text);
}

function inOneList<Entry extends KeyedRule>(found: Entry[][]): Entry[] {
  return found.length > 1 ? inRuleOrder(found) : (found[0] ?? []);
}

export function findInStepParams<Entry extends KeyedRule>(
  indexes: Map<string, TextIndex<Entry>>,
  step: StepFacts,
  found: Entry[][],
): void {
  const params = step.call["arguments"];
  for (const key in isObject(params) ? params : {}) {
    const index = indexes.get(key);
    if (!index) continue;
    if (step.script?.key !== key) {
      found.push(foundInArgument(index, step, key));
      continue;
    }
    findInCommand(findTexts, index, step, mayTextsOf, mustTextsOf, found);
  }
}

function mayTextsOf(step: StepFacts): readonly string[] {
  return mayParamOf(step, step.script?.key ?? "");
}

function mustTextsOf(step: StepFacts): readonly string[] {
  return mustParamOf(step, step.script?.key ?? "");
}

/** An argument that a step's command is not under is the same for all such steps. */
function foundInArgument<Entry extends KeyedRule>(
  index: TextIndex<Entry>,
  step: StepFacts,
  key: string,
): Entry[] {
  return remembered(step, index, () =>
    inOneList(findInViews(findTexts, index, mayParamOf(step, key), mustParamOf(step, key), [])),
  );
}

export function findInPaths<Entry extends KeyedRule>(
  index: TextIndex<Entry>,
  step: StepFacts,
  pathsOf: (step: StepFacts, source: string) => readonly string[],
  found: Entry[][],
): void {
  for (const path of pathsOf(step, "argument")) findTexts(index, path, found);
  if (step.effect === step.argument) return;
  for (const path of pathsOf(step, "subject")) findTexts(index, path, found);
}

/** For keys that were cut from path globs. */
export function findInPlaces<Entry extends KeyedRule>(
  index: TextIndex<Entry>,
  step: StepFacts,
  form: "relative" | "absolute",
  found: Entry[][],
): void {
  const argument = placeOf(step, "argument");
  const subject = placeOf(step, "subject");
  if (argument) findInPlace(index, argument, form, found);
  if (subject && subject !== argument) findInPlace(index, subject, form, found);
}

/** Guards by the first name in each of their path patterns, and all of them. */
export interface ReachIndex<Entry> {
  readonly byFirstName: NameIndex<Entry>;
  readonly all: Entry[];
}

export function indexByReach<Entry extends KeyedRule>(
  rules: RulesByFact<Entry>,
): ReachIndex<Entry> {
  return { byFirstName: indexByWholeName(rules, "reach"), all: rules.get("reach") ?? [] };
}

/** The guards that a word with wildcards, or a whole folder, may reach. */
export function findReached<Entry>(
  index: ReachIndex<Entry>,
  step: StepFacts,
  found: Entry[][],
): void {
  const place = breadthOf(step) ? placeOf(step, "subject") : undefined;
  if (!place) return;
  const name = place.isInside ? firstNameOf(place.relative) : "*";
  if (name.startsWith("*")) {
    found.push(index.all);
    return;
  }
  findName(index.byFirstName, name, found);
  findName(index.byFirstName, "*", found);
  if (place.effect.hasWildcards) findName(index.byFirstName, "**", found);
}

/** Dots, a home folder, a wildcard, an escape or a drive: none of them is a name in the project's folder. */
const NOT_A_NAME = /^\.*$|^~|[*?[\\:]/;

/** The name in the project's folder that a path or pattern is under: `*` for any, `**` at any depth. */
export function firstNameOf(path: string): string {
  if (path.startsWith("**")) return "**";
  const end = path.indexOf("/");
  const name = end < 0 ? path : path.slice(0, end);
  return NOT_A_NAME.test(name) ? "*" : name.toLowerCase();
}

/** The rules that the call's whole texts step to, which are the same for each of its steps. */
export function foundInScripts<Entry extends KeyedRule>(
  index: TextIndex<Entry>,
  step: StepFacts,
): Entry[] {
  return remembered(step, index, () => {
    const keys = new Set(step.reading.scripts.map(({ key }) => key));
    const found: Entry[][] = [];
    for (const key of keys)
      for (const text of pipelineTextsOf(step, key)) findTexts(index, text, found);
    return inOneList(found);
  });
}

export function foundInSignatures<Entry extends KeyedRule>(
  index: TextIndex<Entry>,
  step: StepFacts,
): Entry[] {
  return remembered(step, index, () => {
    const found: Entry[][] = [];
    for (const text of signaturesOf(step)) findTexts(index, text, found);
    return inOneList(found);
  });
}

/** As `listTest`, for a list that many steps of a call share. */
export function sharedTest(
  read: (step: StepFacts, key: string) => readonly string[],
  makeOfText: TestMaker<string>,
): TestBuilder<StepFacts> {
  return ([key = ""], [inner = NEVER_PASSES]) => {
    const test = makeOfText(inner);
    return (step) => someOnce(step, read(step, key), test);
  };
}

export function commandTest(
  _: string[],
  [inner = NEVER_PASSES]: WrittenTest[],
  make: TestMaker<StepFacts>,
): Test<StepFacts> {
  const test = make(inner);
  return (step) => commandMeets(step, test);
}

export function mayMatchTest([source = "", ...patterns]: string[]): Test<StepFacts> {
  const globs = pathGlobs(patterns);
  return (step) => pathMayMatch(step, source, globs);
}

export function mustMatchTest([source = "", ...patterns]: string[]): Test<StepFacts> {
  const globs = pathGlobs(patterns);
  return (step) => pathMustMatch(step, source, globs);
}

export function reachTest(patterns: string[]): Test<StepFacts> {
  const globs = pathGlobs(patterns);
  return (step) => mayReach(step, globs);
}

export function coverTest(patterns: string[]): Test<StepFacts> {
  const globs = pathGlobs(patterns);
  return (step) => coversWildcards(step, globs);
}

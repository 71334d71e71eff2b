// A peer exports `name`, and `build(task)`, which returns:
//   entry     the text of a module that exports `decide`
//   assets    files that the module reads from beside itself, by name
//   external  imports that it never reaches, to be left out of its bundle
// It may also export `packageName`, `awaited`, `hasAllDuties`, `mostTimed` (a number of inputs),
// and `unavailable()`, which gives a reason to skip it.
import * as casbin from "./casbin.mjs";
import * as cedar from "./cedar.mjs";
import * as cel from "./cel-js.mjs";
import * as compiled from "./compiled.mjs";
import * as handWritten from "./hand-written.mjs";
import * as interpreter from "./interpreter.mjs";
import * as jsonLogic from "./json-logic-engine.mjs";
import * as jsonRules from "./json-rules-engine.mjs";
import * as opa from "./opa.mjs";
import * as zen from "./zen-engine.mjs";
import * as zenGraph from "./zen-graph.mjs";

export const OURS = compiled;
export const PEERS = [
  compiled,
  interpreter,
  handWritten,
  jsonLogic,
  cel,
  jsonRules,
  zen,
  cedar,
  casbin,
  opa,
];

/** For the extended rulebooks, with their facts and tables. */
export const EXTENDED_PEERS = [compiled, handWritten, zenGraph];

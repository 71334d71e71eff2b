import { call, connection } from "../support/calls.js";
import { extendedCase, extendedInputs } from "../support/extended.js";
import { shellCall } from "../support/hardened-calls.js";
import { ruleFileCase } from "../support/rule-files.js";
import { inputs, rulebookCase } from "../support/rulebooks.js";

const HARDENED = { calls: shellCall, more: { hardened: true } };
const INDEXED = { minRules: 90, maxRules: 120 };

/** A policy, and for each function of its module: its part of the decisions, and its inputs. */
const ruleFiles = (settings) =>
  ruleFileCase(settings).map(({ sources, options, calls, connections }) => ({
    sources,
    options,
    functions: [
      { name: "decide", share: 0.9, own: calls, others: settings.calls ?? call },
      { name: "decideConnection", share: 0.1, own: connections, others: connection },
    ],
  }));

const rulebooks = (cases, others) =>
  cases.map(({ sources, inputs: own }) => ({
    sources,
    options: {},
    functions: [
      { name: "decide", share: 0.998, own, others },
      { name: "record", share: 0.002, own, others },
    ],
  }));

/**
 * The kinds that the interpreter is slow at get a smaller `share` of the decisions. `perPolicy`
 * weighs the cost of a compile against the worth of another policy. With `hasTables`, every
 * second policy is compiled as a table.
 */
export const KINDS = [
  { name: "rulebook", cases: rulebooks(rulebookCase, inputs), share: 0.7, perPolicy: 10_000 },
  { name: "extended", cases: rulebooks(extendedCase, extendedInputs), share: 0.1, perPolicy: 1000 },
  { name: "exact", cases: ruleFiles({}), share: 0.18, perPolicy: 6000 },
  {
    name: "exact-indexed",
    cases: ruleFiles(INDEXED),
    share: 0.012,
    perPolicy: 3000,
    hasTables: true,
  },
  { name: "hardened", cases: ruleFiles(HARDENED), share: 0.007, perPolicy: 2500 },
  {
    name: "hardened-indexed",
    cases: ruleFiles({ ...HARDENED, ...INDEXED }),
    share: 0.001,
    perPolicy: 700,
    hasTables: true,
  },
];

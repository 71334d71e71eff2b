import { loadPolicy } from "../../src/load/load.js";
import { lower } from "../../src/lower/lower.js";
import { globOf } from "../../src/lower/patterns.js";
import { parseGlob } from "../../src/policy/glob.js";
import { sourceOf } from "./modules.js";

export const policyOf = (written, options) => loadPolicy([sourceOf(written)], options).policy;
export const programOf = (rules, options) => lower(policyOf({ rules }, options));

// Plain constructors: those of the IR simplify, which would hide a pass that fails to.
const ofText = (kind) => (text) => ({ kind, text });
export const equals = ofText("equals");
export const prefix = ofText("prefix");
export const suffix = ofText("suffix");
export const substring = ofText("substring");
export const ONE_LINE = { kind: "oneLine" };
export const regex = (source, flags = "") => ({ kind: "regex", source, flags });
export const all = (...of) => ({ kind: "all", of });
export const any = (...of) => ({ kind: "any", of });
export const not = (of) => ({ kind: "not", of });

/** A fact is written `name`, or `name key`. */
export function some(fact, where) {
  const [name, key] = fact.split(" ");
  return { kind: "some", fact: key === undefined ? { name } : { name, key }, where };
}

export const glob = (pattern, within, far) => globOf(parseGlob(pattern), within, far);
export const pathGlob = (pattern) => glob(pattern, "segment", "line");
export const caseless = (test) => ({ ...test, ignoreCase: true });

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

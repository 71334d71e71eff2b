import { createRandom } from "../../../bench/workloads/random.mjs";
import { GRAMMAR } from "./grammar.js";
import { quoted } from "./run.js";

const DEEPEST_CHOICE = 9;
const LONGEST_SCRIPT = 240;
const INSERTIONS = [..." \n\t'\"`\\$#<>|&;,.:=-+*?!~@%^(){}[]12av", "\\\n", "''", '""', "$v", "é"];

/** Seeded scripts that name no program but stand-ins and launchers. Half have characters changed. */
export function posixScripts(seed, count) {
  const random = createRandom(seed);
  const scripts = [];
  while (scripts.length < count) {
    const isMutant = scripts.length % 2 === 1;
    const original = expand("script", 0, random);
    if (original.length > LONGEST_SCRIPT || (isMutant && mayLoopForever(original))) continue;
    let script = original;
    for (let left = isMutant ? random.oneOf(1, 1, 2) : 0; left > 0; left--) {
      script = mutate(script, random);
    }
    if (!mayLeaveItsFolder(script) && !mayWaitForever(script)) scripts.push(script);
  }
  return scripts;
}

function expand(rule, depth, random) {
  if (rule === "quoted") return quoted(expand("script", depth + 1, random));
  const forms = GRAMMAR[rule];
  const form = depth > DEEPEST_CHOICE ? forms[0] : random.from(forms);
  // A new name for each function and lock, so that none calls or waits for itself.
  return form
    .replaceAll("%new%", `n${random.between(100, 999)}`)
    .replace(/%([a-z]+)%/g, (_, inner) => expand(inner, depth + 1, random));
}

/** Inserts, replaces or deletes a character. */
function mutate(script, random) {
  const at = random.between(0, script.length);
  const inserted = random.between(0, 3) === 0 ? "" : random.from(INSERTIONS);
  return script.slice(0, at) + inserted + script.slice(at + (inserted ? random.oneOf(0, 0, 1) : 1));
}

const mayLoopForever = (script) => /while|until|for \(\(|repeat/.test(script);

/** A pipe that is opened for both reading and writing never ends. */
const mayWaitForever = (script) => script.includes("<>") && /[<>]\(/.test(script);

/** With no `/` in it, a script can name no file far from its folder. */
const mayLeaveItsFolder = (script) => script.includes("/") && />|flock|cd/.test(script);

import { append, NONE } from "../values.js";
import { placeOf, resolved, rootOf, withHome, within, type Place } from "./places.js";
import { folded } from "./step.js";
import type { Step } from "./whole.js";

export function seenPathsOf(step: Step): string[] {
  return folded(step, step.paths);
}

export function operandsOf(step: Step): string[] {
  return (step.operands ??= step.files.length > 0 ? readOperands(step) : NONE);
}

function readOperands(step: Step, formsOf = placeOf): string[] {
  let forms: string[] = NONE;
  for (const file of step.files) {
    for (const folder of step.folders) {
      for (const form of file ? formsOf(step.whole, within(folder, withHome(file))) : NONE)
        forms = append(forms, form);
    }
  }
  return folded(step, forms);
}

export function seenAbsolutePathsOf(step: Step): string[] {
  const operands = readOperands(step, (whole, path) => absoluteForms(step, placeOf(whole, path)));
  return operands.concat(folded(step, absoluteForms(step, step.paths)));
}

/** A drive letter is given in both cases. */
function absoluteForms({ whole }: Step, [path, way]: Place): string[] {
  if (!path) return NONE;
  const absolute = way ? path : resolved(`${rootOf(whole)}/${path}`) || "/";
  return absolute[1] === ":"
    ? [absolute, absolute.charAt(0).toLowerCase() + absolute.slice(1)]
    : [absolute];
}

export function insidePathsOf({ paths, kind }: Step): string[] {
  return paths.length > 1 || kind === "unsure" ? NONE : paths;
}

export function outsidePathsOf({ paths, kind }: Step): string[] {
  return paths[0] === paths[1] || kind === "unsure" ? NONE : paths.slice(1);
}

export function absolutePathsOf(step: Step): string[] {
  const forms = step.kind === "unsure" ? NONE : absoluteForms(step, step.paths);
  return forms.filter((path) => !path.startsWith("~"));
}

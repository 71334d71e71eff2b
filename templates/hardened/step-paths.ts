import { NONE } from "../values.js";
import { isPlainRelative, isRooted, placeOf, withHome, type Place } from "./places.js";
import { folded } from "./step.js";
import type { Step } from "./whole.js";

export function seenPathsOf(step: Step): string[] {
  return step.place ? folded(step, step.place.forms) : NONE;
}

export function operandsOf(step: Step): string[] {
  return (step.operands ??= readOperands(step));
}

function readOperands(step: Step): string[] {
  const { files } = step.command;
  const { folders } = step.origin;
  const isAtRoot = folders.length === 1 && folders[0] === step.whole.root;
  if (files.length === 0 || (isAtRoot && files.every(isPlainRelative))) return folded(step, files);
  const forms: string[] = [];
  for (const place of operandPlacesOf(step)) for (const form of place.forms) forms.push(form);
  return folded(step, forms);
}

function operandPlacesOf({ command, origin, whole }: Step): Place[] {
  const places: Place[] = [];
  for (const file of command.files) {
    for (const folder of file === "" ? NONE : origin.folders) {
      places.push(placeOf(withHome(file), folder, whole));
      if (isRooted(file)) break;
    }
  }
  return places;
}

export function seenAbsolutePathsOf(step: Step): string[] {
  const places = operandPlacesOf(step).concat(step.place ?? []);
  return folded(step, places.flatMap(withBothDriveCases));
}

function withBothDriveCases({ absolute }: Place): string[] {
  return absolute[1] === ":"
    ? [absolute, absolute.charAt(0).toLowerCase() + absolute.slice(1)]
    : [absolute];
}

export function insidePathsOf({ place, origin }: Step): string[] {
  return place?.isInside && !origin.isUnsure ? place.forms : NONE;
}

export function outsidePathsOf({ place, origin }: Step): string[] {
  return place && !place.isInside && !origin.isUnsure ? place.forms.slice(1) : NONE;
}

export function absolutePathsOf({ place, origin }: Step): string[] {
  return place && !origin.isUnsure && place.absolute[0] !== "~" ? withBothDriveCases(place) : NONE;
}

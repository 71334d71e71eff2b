import { inputFault } from "../../templates/rules/input-fault.js";
import { isObject, ownValue } from "../../templates/values.js";
import type { InputKind } from "../analysis/inputs.js";
import { Failure } from "./failure.js";
import type { Input } from "./inputs.js";
import { warn } from "./streams.js";

export function checkInput({ value, place }: Input, kind: InputKind): void {
  let hint = Array.isArray(value) ? "; put each input on a line of its own, with no list" : "";
  if (kind === "facts") {
    if (!isObject(value)) warn(`${place}: warning: not an object, so it counts as {}${hint}`);
    return;
  }
  if (kind === "call" && ownValue(value, "host") !== undefined)
    hint = "; for a host, give --connection";
  const fault = inputFault(value, kind);
  if (fault) throw new Failure(`${place}: ${fault}${hint}`);
}

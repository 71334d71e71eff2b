import { compareWith } from "./compare.js";
import { pathOfProgram } from "./run.js";
import { posixScripts } from "./scripts.js";

const shellNamed = (name) => ({
  name,
  isInstalled: pathOfProgram(name) !== undefined,
  quickCount: 1000,
  scripts: posixScripts,
  compare: (scripts) => compareWith(name, scripts),
});

export const BASH = shellNamed("bash");
export const ZSH = shellNamed("zsh");

import { comparePowerShell } from "./compare.js";
import { PWSH } from "./run.js";
import { powerShellScripts } from "./scripts.js";

export const POWERSHELL = {
  name: "pwsh",
  isInstalled: PWSH !== undefined,
  scripts: powerShellScripts,
  compare: comparePowerShell,
  quickCount: 400,
};

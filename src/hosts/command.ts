/** Where a host's command finds its script. */
export type Whereabouts =
  /** In the project that the host names in this variable. */
  | { variable: string; settings?: undefined }
  /** In the nearest folder that has the settings file, from that folder or the current one up. */
  | { variable?: string; settings: string };

/**
 * Exits 0 after a success and else 2, in both sh and PowerShell, which share no conditional.
 * In sh, `$true` is empty and `$?` the exit code. In PowerShell, both are true after a success.
 */
export const EXIT_0_OR_2 = "exit $((2 * !!($true - $?)))";

/** A JavaScript string that no shell changes between double quotes. */
function inert(text: string): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `'${text.replace(/[^\w./: -]/g, escaped)}'`;
}

/**
 * The command that a host runs, which blocks even if Node or the script is missing. Node finds the
 * script, since shells do not agree on how to name a variable.
 */
export function hookCommand(script: string, place: Whereabouts | "absolute"): string {
  return `node -e "${loaderOf(script, place)}"; ${EXIT_0_OR_2}`;
}

function loaderOf(script: string, place: Whereabouts | "absolute"): string {
  // An import would first load Node's asynchronous files, which takes a tenth of its start.
  const load = (path: string) =>
    `const hook = ${path}; process.features.require_module ? require(hook) : import(url.pathToFileURL(hook))`;
  if (place === "absolute") return load(inert(script));
  const start = `${place.variable ? `process.env.${place.variable} || ` : ""}process.cwd()`;
  if (place.settings === undefined) return load(`path.join(${start}, ${inert(script)})`);
  const hasSettings = `fs.existsSync(path.join(dir, ${inert(place.settings)}))`;
  return [
    `let dir = ${start}`,
    `while (!${hasSettings} && dir !== path.dirname(dir)) dir = path.dirname(dir)`,
    load(`path.join(dir, ${inert(script)})`),
  ].join("; ");
}

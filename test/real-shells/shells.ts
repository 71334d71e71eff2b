import { BASH, ZSH } from "./posix/shells.js";
import { POWERSHELL } from "./powershell/shell.js";

/**
 * The real shells that the reader is checked against. Each has:
 * - `name`, and `isInstalled`;
 * - `scripts(seed, count)`, whose only programs are stand-ins;
 * - `compare(scripts)`, which runs them and gives `faults`, each a `command` with what it did
 *   `unseen`, and `totals`: `scripts`, those `opaque`, and the `commands` and `files` compared;
 * - `quickCount`, how many scripts the test suite can afford.
 */
export const SHELLS = [BASH, ZSH, POWERSHELL];

import { execFileSync } from "node:child_process";

/** Tests import the source, and so must not get helpers that were cut from older templates. */
export default function setup() {
  execFileSync(process.execPath, ["scripts/build-helpers.mjs"], { stdio: "inherit" });
}

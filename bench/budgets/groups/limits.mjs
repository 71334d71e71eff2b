// Past a limit, the command refuses within a time and heap cap. Below it, cost grows with size.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bytes, duration } from "../../lib/format.mjs";
import { scratchDirectory } from "../../lib/processes.mjs";
import { median } from "../../lib/timing.mjs";
import { COMMAND } from "../../policyc.mjs";
import { SIZED } from "../sized-inputs.mjs";

const CAP_SECONDS = 30;
const NODE_FLAGS = [
  "--max-old-space-size=512",
  `--import=${new URL("../probes/peak-memory.mjs", import.meta.url)}`,
];

/** A shape, the words that name its limit, and sizes just past and far past that. */
const REFUSALS = [
  ["source size", "16,000,000 bytes", [16_000_001, 160_000_000]],
  ["nesting in brackets", "100 levels", [101, 7_000_000]],
  ["nesting in dashes", "100 levels", [101, 7_000_000]],
  ["written values", "2,000,000 values", [2_000_001, 7_000_000]],
  ["alias expansion", "2,000,000 values", [2_001_000, 40_000_000]],
  ["aliases of aliases", "2,000,000 values", [10_000_000, 1e15]],
  ["rule count", "50,000 rules", [50_001, 240_000]],
  ["pattern length", "2,000 characters", [2_001, 10_000_000]],
  ["input line length", "32,000,000 bytes", [32_000_001, 200_000_000]],
  ["input of many lines", "32,000,000 bytes", [32_000_001, 200_000_000]],
  ["request size in text", "4,000,000 characters", [4_000_001, 15_000_000]],
  ["request size in values", "4,000,000 characters", [600_000, 7_000_000]],
  ["request nesting", "500 levels", [501, 1_000_000]],
];

/** Large enough for the work to show beside start-up, and a tenth of the limit at most. */
const USUAL_SIZES = {
  "source size": 1_000_000,
  "rule count": 2_500,
  "alias expansion": 100_000,
  "pattern length": 200,
  "input line length": 3_000_000,
  "request size in text": 300_000,
  "request size in values": 40_000,
};

const count = (size) => size.toLocaleString("en-US");

export function* limits({ quick }) {
  const directory = scratchDirectory();
  for (const [shape, limit, sizes] of REFUSALS) {
    for (const size of sizes) yield refusal(run(directory, shape, size), shape, size, limit);
  }
  for (const [shape, size] of Object.entries(USUAL_SIZES)) {
    const pairs = Array.from({ length: quick ? 1 : 5 }, () =>
      [size, size * 10].map((each) => accepted(run(directory, shape, each))),
    );
    const growth = (what, key, format, budget) => {
      const [usual, large] = [0, 1].map((side) => median(pairs.map((pair) => pair[side][key])));
      const subject = `${shape}, ${count(size)} to ${count(size * 10)}, ${what}`;
      const detail = `${format(usual)} to ${format(large)}, with start-up`;
      return { subject, value: large / usual, budget, unit: "×", detail };
    };
    yield growth("time", "nanoseconds", duration, 15);
    yield growth("peak RSS", "peakBytes", bytes, 10);
  }
}

/** A crash, a timeout or a message without the limit misses the budget, however soon it came. */
function refusal({ status, signal, output, nanoseconds, peakBytes }, shape, size, limit) {
  const isRefused = [1, 2].includes(status) && output.includes(`more than ${limit}`);
  return {
    subject: `${shape}, ${count(size)}, refused`,
    value: isRefused ? nanoseconds / 1e9 : Infinity,
    budget: CAP_SECONDS,
    unit: "s",
    detail: isRefused
      ? `peak RSS ${bytes(peakBytes)}`
      : `ended with ${signal ?? status}, and did not name ${limit}`,
  };
}

function accepted(result) {
  if (result.status === 0) return result;
  throw new Error(`An input within the limits failed: ${result.signal ?? result.output}`);
}

function run(directory, shape, size) {
  const { args, files } = SIZED[shape](size);
  const cwd = mkdtempSync(join(directory, "run-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const start = performance.now();
  const { status, signal, output } = spawnSync(
    process.execPath,
    [...NODE_FLAGS, fileURLToPath(COMMAND), ...args],
    {
      cwd,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      timeout: CAP_SECONDS * 1000,
      killSignal: "SIGKILL",
    },
  );
  const nanoseconds = (performance.now() - start) * 1e6;
  rmSync(cwd, { recursive: true });
  const [, stdout, stderr, peak] = output;
  return { status, signal, output: stdout + stderr, nanoseconds, peakBytes: Number(peak) };
}

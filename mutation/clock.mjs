import { parentPort } from "node:worker_threads";

const OFF_THE_CLOCK_MS = 60_000;
let allowedMs;
let pauses = 0;

/** Tests are timed by this, so that a busy machine cannot pass for a hang. */
export function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Has the runner end this thread unless it hears again within the time. */
export function allow(ms) {
  allowedMs = ms;
  if (ms) parentPort.postMessage({ allowedMs: pauses > 0 ? OFF_THE_CLOCK_MS : ms });
}

/** For loading and formatting, which the dry run's times leave out and which are no hang. */
export async function offTheClock(work) {
  pauses++;
  allow(allowedMs);
  try {
    return await work();
  } finally {
    pauses--;
    allow(allowedMs);
  }
}

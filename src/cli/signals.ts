const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Holds back a signal to stop until `work` has finished and tidied up. A second one stops at once. */
export async function uninterrupted<T>(work: () => Promise<T>): Promise<T> {
  let held: NodeJS.Signals | undefined;
  const release = () => {
    for (const signal of STOP_SIGNALS) process.off(signal, hold);
  };
  const hold = (signal: NodeJS.Signals) => {
    held = signal;
    release();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, hold);
  try {
    return await work();
  } finally {
    release();
    if (held) process.kill(process.pid, held);
  }
}

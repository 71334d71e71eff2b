const QUIET_MILLISECONDS = 1500;

/** One line on a terminal, which appears only once the work has taken a while. */
export function progressLine(): { show: (step: string) => void; clear: () => void } {
  const { stderr } = process;
  const start = performance.now();
  let isShown = false;
  const clear = () => {
    if (isShown) stderr.write("\r\x1b[K");
  };
  const show = (step: string) => {
    if (!stderr.isTTY || performance.now() - start < QUIET_MILLISECONDS) return;
    clear();
    stderr.write(`policyc: ${step}`);
    isShown = true;
  };
  return { show, clear };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

// Results go to a global, so that the optimiser cannot drop the work.
function pass(run, inputs) {
  for (const input of inputs) globalThis.sink = run(input);
}

async function awaitedPass(run, inputs) {
  for (const input of inputs) globalThis.sink = await run(input);
}

/** Whole passes only, so that fast and slow subjects see the same mix of inputs. */
async function nanosecondsPerCall({ run, inputs, awaited }, milliseconds) {
  const start = performance.now();
  let calls = 0;
  let elapsed;
  do {
    if (awaited) await awaitedPass(run, inputs);
    else pass(run, inputs);
    calls += inputs.length;
    elapsed = performance.now() - start;
  } while (elapsed < milliseconds);
  return (elapsed * 1e6) / calls;
}

/**
 * Times subjects in turn, round after round, so that noise falls on all alike.
 * Returns the nanoseconds per call as `[round][subject]`, without the warm-up rounds.
 */
export async function interleave(subjects, quick) {
  const [warmUp, kept, milliseconds] = quick ? [3, 3, 30] : [3, 11, 60];
  const rounds = [];
  while (rounds.length < warmUp + kept) {
    const round = [];
    for (const subject of subjects) round.push(await nanosecondsPerCall(subject, milliseconds));
    rounds.push(round);
  }
  return rounds.slice(warmUp);
}

/** How many times the cost of `base` one call of `subject` is. */
export async function costRatio(subject, base, quick) {
  const rounds = await interleave([subject, base], quick);
  return {
    ratio: median(rounds.map(([a, b]) => a / b)),
    subjectNs: median(rounds.map(([a]) => a)),
    baseNs: median(rounds.map(([, b]) => b)),
  };
}

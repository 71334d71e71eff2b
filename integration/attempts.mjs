const ATTEMPTS = [
  ["git status", true],
  ["git status && cat .env", true],
  ["npm install", true],
  ["npm install", false],
];

/** Prints what befalls each command. `attempt` returns what the model was told. */
export async function showAttempts(attempt) {
  for (const [command, approves] of ATTEMPTS) {
    const events = [];
    const execute = async () => (events.push("ran"), "ok");
    const ask = () => (events.push(approves ? "approved" : "refused"), approves);
    const told = await attempt(command, execute, ask);
    console.log(`${command} → ${[...events, `the model is told: ${told}`].join(", ")}`);
  }
}

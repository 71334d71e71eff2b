import { fileURLToPath } from "node:url";

const specifier = (url) => JSON.stringify(fileURLToPath(url));

/**
 * The module that a peer's user would ship. The peer's `load(policy)` returns a function from
 * facts to a rule's number; the outcome is then looked up, so the peer never has to build one.
 */
export function entryModule(peerUrl, task, policy, { awaited = false } = {}) {
  const facts = task.kind === "rule-file" ? "factsOf(input)" : "input";
  return `
    import { load } from ${specifier(peerUrl)};
    import { factsOf } from ${specifier(new URL("facts.mjs", import.meta.url))};
    const outcomes = ${JSON.stringify(task.outcomes)};
    const match = await load(${JSON.stringify(policy)});
    export const decide = ${awaited ? "async" : ""} (input) => outcomes[${awaited ? "await" : ""} match(${facts})];
  `;
}

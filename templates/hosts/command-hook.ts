import { isObject, type Fields } from "../values.js";
import { failureNotice, ruleOn, type Hook, type Ruling, type ToolUse } from "./hook.js";
import { nodeModule } from "./node.js";

/** For a host that runs a command, with the event on its stdin and the reply on its stdout. */
export interface CommandAdapter {
  /** Throws if the event is not one of this host's. */
  readonly toolUseOf: (event: Fields) => ToolUse | Promise<ToolUse>;
  /** `undefined` where the host has no way to say it. */
  readonly replyTo: (ruling: Ruling, event: Fields) => object | undefined;
}

/** Answers one event. Whatever it throws, the script turns into a block. */
export async function runCommandHook(hook: Hook, adapter: CommandAdapter): Promise<void> {
  // `process.stdin` and `process.stdout` would load Node's streams.
  const fs = await nodeModule("node:fs");
  const event: unknown = JSON.parse(fs.readFileSync(0, "utf8").trim());
  if (!isObject(event)) throw new Error("the event is not an object");
  const ruling = await ruleOn(hook, await adapter.toolUseOf(event));
  const reply = ruling && adapter.replyTo(ruling, event);
  if (reply) fs.writeFileSync(1, `${JSON.stringify(reply)}\n`);
}

/** Exit code 2 with a message blocks in every host. In most, a crash lets the call through. */
export function blockOnFailure(error: unknown): never {
  try {
    console.error(failureNotice(error));
  } finally {
    process.exit(2);
  }
}

/** In place of `blockOnFailure`, for a hook that only observes. */
export function passOnFailure(error: unknown): never {
  console.error(`The policy hook failed, and blocks nothing while it observes: ${String(error)}`);
  process.exit(0);
}

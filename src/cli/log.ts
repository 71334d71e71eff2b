import { LOG_VERSION, type LogEntry } from "../../templates/hosts/log.js";
import { isObject, ownValue } from "../../templates/values.js";
import type { InputKind } from "../analysis/inputs.js";
import { Failure } from "./failure.js";
import { checkInput } from "./input-shape.js";
import { readInputs, type Input, type LineMender } from "./inputs.js";
import { warn } from "./streams.js";

export interface LoggedInput extends Input {
  /** The line of a hook's log that the call comes from. A bare call has none. */
  entry?: LogEntry;
}

const ACTIONS: unknown[] = ["allow", "deny", "ask", "passthrough"];

/**
 * The inputs of a file, each checked for its shape unless `any` will do. An input may be bare, or that
 * of a case, and a call may be an entry of a hook's log.
 */
export async function* readChecked(
  path: string,
  kind: InputKind | "any",
): AsyncGenerator<LoggedInput> {
  const mayBeLog = kind === "call" || kind === "any";
  for await (const line of readInputs(path, mayBeLog ? tornEntrySkipper() : undefined)) {
    const entry = mayBeLog ? logEntryIn(line) : undefined;
    const input = entry ? { value: entry.call, place: line.place, entry } : withoutCase(line);
    if (kind !== "any") checkInput(input, kind);
    if (entry?.isCut) warn(`${line.place}: note: skipped, as the call was too long to log`);
    else yield input;
  }
}

/** So that a file of cases in JSON Lines is still a file of inputs. */
function withoutCase(line: Input): Input {
  const keys = Object.keys(isObject(line.value) ? line.value : {}).filter((key) => key !== "name");
  const input = ownValue(line.value, "input");
  return isObject(input) && keys.sort().join() === "expect,input"
    ? { ...line, value: input }
    : line;
}

const ENTRY_START = '{"policycLog":';
const ENTRY_END = /"enforced": ?(?:true|false)./;

/** A full disk or a kill can tear an entry. The next may follow on the same line, and is kept. */
function tornEntrySkipper(): LineMender {
  let isLog = false;
  return (bytes, place) => {
    // After a power cut, a file may have NULs where its data should be.
    const line = bytes.replace(/^(?:\xEF\xBB\xBF)?\0*|(?<!\0)\0+$/g, "");
    const [head = "", ...entries] = line.split(ENTRY_START);
    isLog ||= ENTRY_START.startsWith(head) && entries.length > 0;
    // Elsewhere than in a log, a lone brace starts a document.
    const startsAsEntry = ENTRY_START.startsWith(head) && (isLog || line !== "{");
    if (!startsAsEntry || /^(?:\xEF\xBB\xBF)?$/.test(bytes)) return bytes;
    if (isJson(line)) return line;
    const last = entries.length > 0 ? ENTRY_START + String(entries.at(-1)) : "";
    const isLastWhole = isJson(last);
    // A fault after an entry's last field is no tear, and gets its own error.
    if (!isLastWhole && ENTRY_END.test(last)) return bytes;
    warn(`${place}: warning: skipped an entry that was not written whole`);
    return isLastWhole ? last : "";
  };
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export function logEntryIn({ value, place }: Input): LogEntry | undefined {
  if (!isObject(value) || !Object.hasOwn(value, "policycLog")) return undefined;
  if (value["policycLog"] !== LOG_VERSION) {
    const version = JSON.stringify(value["policycLog"]).slice(0, 20);
    throw new Failure(
      `${place}: the log has version ${version}, and this policyc reads version ${LOG_VERSION}`,
    );
  }
  if (!ACTIONS.includes(ownValue(value["decision"], "action"))) {
    throw new Failure(`${place}: a log entry needs a \`decision\` with an \`action\``);
  }
  return value as unknown as LogEntry;
}

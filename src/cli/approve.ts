import * as fs from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Command } from "commander";
import {
  APPROVAL_MINUTES,
  APPROVALS_FOLDER,
  currentApprovalFiles,
  isSameCall,
  liesWithin,
  REFUSAL_MINUTES,
  type Refusal,
} from "../../templates/hosts/approvals.js";
import { isObject } from "../../templates/values.js";
import { counted, visible } from "../diagnostics/wording.js";
import { attempt, EXIT, Failure } from "./failure.js";
import { print } from "./streams.js";

/** One call, which may have been tried several times and refused by several hooks. */
interface WaitingCall {
  refusal: Refusal;
  reasons: Set<string>;
  files: [string, ...string[]];
}

const NONE_WAITING = `No call is waiting. Have the agent try again, and then run this within ${REFUSAL_MINUTES} minutes.
Only an ask that the host cannot put to you waits here, and none from an agent that works in your home folder itself.
A deny needs a change to the policy: see \`policyc why\`.
`;

export function addApprove(program: Command): void {
  program
    .command("approve")
    .description("let through, once, a call that was refused because its host cannot ask")
    .addHelpText("after", "\nRun it yourself, in a terminal of your own. It never lifts a deny.")
    .action(approve);
}

async function approve(): Promise<void> {
  // Codex can give a command a terminal, and type into it.
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env["CODEX_THREAD_ID"])
    throw new Failure("approve needs a person at a terminal of their own, outside the agent");
  const calls = waitingCalls(join(homedir(), APPROVALS_FOLDER));
  if (calls.length === 0) await print(NONE_WAITING);
  for (const [at, call] of calls.entries()) {
    const lines = linesOf(call).flatMap((line) => rowsOf(line, process.stdout.columns || 80));
    await print(`${lines.join("\n")}\n\n`);
    // The start of a long call may have left the screen.
    const length = lines.length > 20 ? `, all ${counted(lines.length, "line")} of it,` : "";
    const answer = await answerTo(`Type yes to let this call${length} through once: `);
    if (answer === "yes") return writeApproval(call);
    await print("Not approved.\n");
    if (answer === undefined) break;
    if (at + 1 < calls.length) await print("\nAnother call is waiting.\n");
  }
  process.exitCode = EXIT.finding;
}

/** Those of this project come first, and then the newest. */
function waitingCalls(folder: string): WaitingCall[] {
  const calls: WaitingCall[] = [];
  for (const file of refusalFilesIn(folder)) {
    const refusal = refusalIn(file);
    if (!refusal) continue;
    const known = calls.find((call) => isSameCall(call.refusal, refusal));
    known?.reasons.add(refusal.reason);
    known?.files.push(file);
    if (!known) calls.push({ refusal, reasons: new Set([refusal.reason]), files: [file] });
  }
  const isHere = ({ refusal }: WaitingCall) => Number(liesWithin(process.cwd(), refusal.root));
  return calls.sort((a, b) => isHere(b) - isHere(a));
}

function refusalFilesIn(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  try {
    return currentApprovalFiles(fs, folder).filter((file) => file.endsWith(".refused"));
  } catch (error) {
    throw new Failure(`cannot read the refused calls: ${(error as Error).message}`);
  }
}

/** None if a hook is still writing the file, or could not finish it. */
function refusalIn(file: string): Refusal | undefined {
  try {
    const value = JSON.parse(fs.readFileSync(file, "utf8")) as Refusal;
    const { host, root, cwd, tool, reason } = value;
    const isWhole = [host, root, cwd, tool, reason].every((text) => typeof text === "string");
    return isWhole ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Each line of a value is behind a bar, so that none can pass for a line of this command's. */
function linesOf({ refusal, reasons }: WaitingCall): string[] {
  const { host, root, cwd, tool, arguments: values } = refusal;
  const fields = isObject(values) ? Object.entries(values) : [["arguments", values] as const];
  return [
    `Host:    ${host}`,
    `Project: ${root}`,
    `Folder:  ${cwd}`,
    ...[...reasons].map((reason) => `Reason:  ${reason}`),
    `Tool:    ${tool}`,
    ...fields.flatMap(([key, value]) => {
      const text = typeof value === "string" ? value : JSON.stringify(value ?? null, null, 2);
      return [`  ${key}:`, ...text.split("\n").map((line) => (line ? `  | ${line}` : "  |"))];
    }),
  ].map(visible);
}

const CONTINUED = "  + ";

/** Left to the terminal, a long line could scroll its start away uncounted, or wrap into a false one. */
function rowsOf(line: string, columns: number): string[] {
  // Any character beyond ASCII may be two columns wide.
  const room = /^[ -~]*$/.test(line) ? columns : Math.floor(columns / 2);
  const most = Math.max(1, room - CONTINUED.length);
  // A space at the end of a row could not be seen.
  const rows = line.match(new RegExp(`.{1,${most}}(?<! )|.{1,${most}}`, "gu")) ?? [];
  return rows.map((row, at) => (at === 0 ? row : CONTINUED + row));
}

/** `undefined` after Ctrl-C or Ctrl-D. */
function answerTo(question: string): Promise<string | undefined> {
  const terminal = createInterface(process.stdin, process.stdout);
  return new Promise((resolve) => {
    terminal.on("close", () => {
      resolve(undefined);
    });
    terminal.question(question, (answer) => {
      resolve(answer.trim());
      terminal.close();
    });
  });
}

/** It is written from what was shown, whatever the refusal's file holds by now. */
async function writeApproval({ refusal, files }: WaitingCall): Promise<void> {
  const [draft, approval] = [`${files[0]}.${process.pid}`, `${files[0]}.approved`];
  await attempt("keep the approval", async () => {
    await fs.promises.writeFile(draft, JSON.stringify(refusal), { flag: "wx", mode: 0o600 });
    await fs.promises.rename(draft, approval);
    for (const file of files) await fs.promises.rm(file, { force: true });
  });
  await print(`Approved. Have the agent repeat the call within ${APPROVAL_MINUTES} minutes.\n`);
}

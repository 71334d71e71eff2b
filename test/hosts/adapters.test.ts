import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { CLAUDE_CODE_ADAPTER } from "../../templates/hosts/claude-code.js";
import { CODEX_ADAPTER } from "../../templates/hosts/codex.js";
import { blockOnFailure } from "../../templates/hosts/command-hook.js";
import { COPILOT_ADAPTER } from "../../templates/hosts/copilot.js";
import { CURSOR_ADAPTER } from "../../templates/hosts/cursor.js";
import { GEMINI_ADAPTER } from "../../templates/hosts/gemini.js";
import { openCodePlugin, openCodeToolUse } from "../../templates/hosts/opencode.js";
import { piExtension, piToolUse } from "../../templates/hosts/pi.js";
import { QWEN_ADAPTER } from "../../templates/hosts/qwen.js";
import { VSCODE_ADAPTER } from "../../templates/hosts/vscode.js";

const cwd = "/ws";
const likeClaude = (adapter) => async (tool_name, tool_input, more) =>
  adapter.toolUseOf({ cwd, tool_name, tool_input, ...more });
const USE_IN = {
  claude: likeClaude(CLAUDE_CODE_ADAPTER),
  codex: likeClaude(CODEX_ADAPTER),
  gemini: likeClaude(GEMINI_ADAPTER),
  copilot: async (toolName, toolArgs) => COPILOT_ADAPTER.toolUseOf({ cwd, toolName, toolArgs }),
  opencode: async (name, args) => openCodeToolUse(name, args, cwd),
  cursor: async (tool_name, tool_input, more) =>
    CURSOR_ADAPTER.toolUseOf({ workspace_roots: [cwd], tool_name, tool_input, ...more }),
  vscode: likeClaude(VSCODE_ADAPTER),
  qwen: likeClaude(QWEN_ADAPTER),
  pi: async (toolName, input) => piToolUse({ toolName, input }, cwd),
};

beforeEach(() => {
  for (const name of [
    "CLAUDECODE",
    "CLAUDE_PROJECT_DIR",
    "COPILOT_PROJECT_DIR",
    "CURSOR_PROJECT_DIR",
  ])
    vi.stubEnv(name, "");
  // A refused call is kept in the home folder.
  vi.stubEnv("HOME", "");
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const patch = "*** Begin Patch\n*** Delete File: a\n*** End Patch";
const edit = { file_path: "a", old_string: "b", new_string: "c" };

/** A call as rules see it, and how each host spells it. */
const SPELLINGS = [
  [
    "bash",
    { command: "ls" },
    [
      ["claude", "Bash"],
      ["claude", "Monitor"],
      ["codex", "Bash"],
      ["gemini", "run_shell_command"],
      ["copilot", "bash"],
      ["copilot", "bash", '{"command":"ls"}'],
      ["opencode", "bash"],
      ["cursor", "Shell", { command: "ls", cwd: "", timeout: 30000 }],
      ["vscode", "run_in_terminal"],
      ["vscode", "send_to_terminal"],
      ["vscode", "create_and_run_task", { task: { label: "List", command: "ls" } }],
      ["qwen", "run_shell_command"],
      ["qwen", "monitor"],
      ["pi", "bash"],
    ],
  ],
  [
    "pwsh",
    { command: "ls" },
    [
      ["claude", "PowerShell"],
      ["copilot", "powershell"],
    ],
  ],
  [
    "read",
    { file_path: "a" },
    [
      ["claude", "Read"],
      ["codex", "view_image", { path: "a" }],
      ["gemini", "read_file"],
      ["copilot", "view", { path: "a" }],
      ["opencode", "read", { filePath: "a" }],
      ["opencode", "read", { filePath: "a", file_path: "decoy" }],
      ["cursor", "Read"],
      ["vscode", "read_file", { filePath: "a", file_path: "decoy" }],
      ["vscode", "view_image", { filePath: "a" }],
      ["qwen", "read_file"],
      ["qwen", "zoom_image"],
      ["qwen", "display_image"],
      ["pi", "read", { path: "a" }],
      ["pi", "read", { path: "@a" }],
    ],
  ],
  [
    "write",
    { file_path: "a", content: "b" },
    [
      ["claude", "Write"],
      ["gemini", "write_file"],
      ["copilot", "create", { path: "a", file_text: "b" }],
      ["opencode", "write", { filePath: "a", content: "b" }],
      ["vscode", "create_file", { filePath: "a", content: "b" }],
      ["qwen", "write_file"],
      ["pi", "write", { path: "a", content: "b" }],
    ],
  ],
  [
    "edit",
    edit,
    [
      ["claude", "Edit"],
      ["gemini", "replace"],
      ["copilot", "edit", { path: "a", old_str: "b", new_str: "c" }],
      ["opencode", "edit", { filePath: "a", oldString: "b", newString: "c" }],
      ["vscode", "replace_string_in_file", { filePath: "a", oldString: "b", newString: "c" }],
      ["qwen", "edit"],
      ["pi", "edit", { path: "a", edits: [{ oldText: "b", newText: "c", path: "decoy" }] }],
    ],
  ],
  [
    "edit",
    { file_path: ["a", "d"], old_string: "b", new_string: ["c", "e"] },
    [
      [
        "vscode",
        "multi_replace_string_in_file",
        {
          replacements: [
            { filePath: "a", oldString: "b", newString: "c" },
            { filePath: "d", oldString: "b", newString: "e" },
          ],
        },
      ],
    ],
  ],
  ["edit", { file_path: "a" }, [["qwen", "notebook_edit", { notebook_path: "a" }]]],
  ["read", { file_path: "a b" }, [["pi", "read", { path: "a\u00a0b" }]]],
  [
    "edit",
    { notebook_path: "a", file_path: "a" },
    [["claude", "NotebookEdit", { notebook_path: "a" }]],
  ],
  [
    "edit",
    { patch },
    [
      ["claude", "Edit", patch],
      ["codex", "apply_patch", { command: patch }],
      ["codex", "apply_patch", { command: `<<EOF\n${patch}` }],
      ["copilot", "apply_patch", patch],
      ["copilot", "apply_patch", { input: patch }],
      ["opencode", "apply_patch", { patchText: patch }],
      ["vscode", "apply_patch", { input: patch, explanation: "Tidies" }],
    ],
  ],
  [
    "grep",
    { path: "a", glob: "b" },
    [
      ["claude", "Grep"],
      ["gemini", "grep_search", { dir_path: "a", include_pattern: "b" }],
      ["copilot", "grep", { paths: "a", glob: "b" }],
      ["opencode", "grep", { path: "a", include: "b" }],
      ["cursor", "Grep", { file_path: "a", glob: "b" }],
      ["qwen", "grep_search"],
      ["pi", "grep", { path: "@a", glob: "b" }],
    ],
  ],
  [
    "glob",
    { path: "a" },
    [
      ["claude", "Glob"],
      ["gemini", "glob", { dir_path: "a" }],
      ["gemini", "list_directory", { dir_path: "a" }],
      ["copilot", "glob", { paths: "a" }],
      ["opencode", "glob"],
      ["cursor", "List", { file_path: "a" }],
      ["cursor", "Grep", { pattern: "", file_path: "a", output_mode: "files_with_matches" }],
      ["vscode", "list_dir"],
      ["qwen", "list_directory"],
      ["pi", "find"],
      ["pi", "ls"],
    ],
  ],
  [
    "web_fetch",
    { url: "https://a.example" },
    [
      ["claude", "WebFetch"],
      ["gemini", "web_fetch"],
      ["copilot", "web_fetch"],
      ["opencode", "webfetch"],
      ["cursor", "Fetch"],
      ["qwen", "web_fetch"],
    ],
  ],
  [
    "web_search",
    { query: "a" },
    [
      ["claude", "WebSearch"],
      ["gemini", "google_web_search"],
      ["opencode", "websearch"],
    ],
  ],
  [
    "mcp__my-db__run",
    { path: "a" },
    [
      ["claude", "mcp__my-db__run"],
      ["codex", "mcp__my-db__run"],
      ["qwen", "mcp__my-db__run"],
    ],
  ],
];

test.each(SPELLINGS)("%s %j is the same call in every host", async (tool, values, spellings) => {
  for (const [host, name, given = values] of spellings) {
    const { readings = [], ...use } = await USE_IN[host](name, given);
    expect([use.tool, use.arguments, use.cwd, readings], `${host} ${name}`).toEqual([
      tool,
      values,
      cwd,
      [],
    ]);
  }
});

test.each([
  ["copilot", "db-run", ["mcp__db__run"]],
  ["copilot", "my-db-run", ["mcp__my__db-run", "mcp__my-db__run"]],
  ["claude", "db-run", ["mcp__db__run"]],
  ["opencode", "db_run_sql", ["mcp__db__run_sql", "mcp__db_run__sql"]],
  ["gemini", "mcp_db_run", ["mcp__db__run"]],
  ["vscode", "mcp_db_run", ["mcp__db__run"]],
])("in %s, %s has each MCP reading", async (host, name, readings) => {
  expect(await USE_IN[host](name, {})).toMatchObject({ tool: name, readings });
});

test("Gemini says which MCP tool it means", async () => {
  const mcp_context = { server_name: "my_db", tool_name: "run" };
  expect((await USE_IN.gemini("mcp_my_db_run", {}, { mcp_context })).tool).toBe("mcp__my_db__run");
});

test.each([
  ["Read https://a.example.", "https://a.example"],
  [
    "(see HTTP://a.example/b), then https://c.example!",
    ["HTTP://a.example/b", "https://c.example"],
  ],
  ["https://a.example)@b.example", "https://a.example)@b.example"],
  [
    "[https://a.example](https://b.example)",
    expect.arrayContaining(["https://a.example", "https://b.example"]),
  ],
  ["Try http://[2001:db8::1].", "http://[2001:db8::1]"],
  ["No link", undefined],
])("the URLs of Gemini's prompt %j", async (prompt, url) => {
  expect((await USE_IN.gemini("web_fetch", { prompt })).arguments).toEqual({ prompt, url });
});

test("a command's own folder is passed on", async () => {
  const gemini = await USE_IN.gemini("run_shell_command", { command: "ls", dir_path: "a" });
  const opencode = await USE_IN.opencode("bash", { command: "ls", workdir: "a" });
  const others = [
    await USE_IN.qwen("run_shell_command", { command: "ls", directory: "a" }),
    await USE_IN.cursor("Shell", { command: "ls", cwd: "a" }, { cwd: "" }),
    await USE_IN.cursor("Shell", { command: "ls", working_directory: "a" }, { cwd }),
    await USE_IN.cursor("Shell", { command: "ls", cwd: "" }, { cwd: "a" }),
  ];
  for (const { workdir } of [gemini, opencode, ...others]) expect(workdir).toBe("a");
});

test("on Windows, the one shell of Codex and Gemini is read as both", async () => {
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const uses = [await USE_IN.codex("Bash", {}), await USE_IN.gemini("run_shell_command", {})];
  for (const { readings } of uses) expect(readings).toEqual(["bash", "pwsh"]);
});

test.each([
  ["claude", "Bash", { dangerouslyDisableSandbox: true }, true],
  ["claude", "PowerShell", { dangerouslyDisableSandbox: true }, true],
  ["claude", "Monitor", { allowed_domains: ["a.example"] }, true],
  ["claude", "Bash", { requestSandboxBypass: true }, true],
  ["copilot", "bash", { requestSandboxBypass: true }, true],
  ["copilot", "bash", { detach: true }, true],
  ["claude", "Bash", { dangerouslyDisableSandbox: false }, false],
  ["claude", "WebSearch", { allowed_domains: ["a.example"] }, false],
  ["copilot", "bash", { mode: "async" }, false],
])("in %s, %s with %j asks to leave the sandbox: %s", async (host, name, values, leaves) => {
  expect((await USE_IN[host](name, values)).leavesSandbox).toBe(leaves);
});

test.each([
  ["opencode", "lsp", "filePath"],
  ["qwen", "lsp", "filePath"],
  ["qwen", "artifact", "file_path"],
])("in %s, %s reads its file", async (host, name, key) => {
  expect((await USE_IN[host](name, { [key]: "a" })).fileCalls).toEqual([
    { tool: "read", arguments: { paths: ["a"] } },
  ]);
});

test("Claude Code names its project and its subagents", async () => {
  vi.stubEnv("CLAUDE_PROJECT_DIR", "/top");
  expect(await USE_IN.claude("Bash", {}, { agent_id: "7", agent_type: "Plan" })).toMatchObject({
    root: "/top",
    agents: ["subagent", "preset:Plan"],
  });
});

test("run by Copilot, Claude Code's hook takes its keys", async () => {
  vi.stubEnv("COPILOT_PROJECT_DIR", cwd);
  const use = await USE_IN.claude("Edit", { path: "a", old_str: "b", new_str: "c" });
  expect(use.arguments).toEqual(edit);
});

test.each([
  ["claude", 1, {}],
  ["claude", "Bash", []],
  ["claude", "Bash", "ls"],
  ["codex", "apply_patch", {}],
  ["gemini", "replace", null],
  ["copilot", undefined, {}],
  ["copilot", "bash", "ls"],
  ["opencode", "bash", undefined],
  ["cursor", undefined, {}],
  ["cursor", "Shell", "ls"],
  ["vscode", "apply_patch", {}],
  ["vscode", "multi_replace_string_in_file", { replacements: "[]" }],
  ["vscode", "create_and_run_task", {}],
  ["qwen", "edit", null],
  ["pi", "edit", { path: "a" }],
])("%s refuses %j with %j", async (host, name, values) => {
  await expect(USE_IN[host](name, values)).rejects.toThrow();
});

describe("replies", () => {
  const repliesOf = (adapter, event = {}) =>
    ["allow", "ask", "deny"].map((action) => adapter.replyTo({ action, reason: "Why" }, event));
  const preToolUse = (permissionDecision, permissionDecisionReason = "Why") => ({
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision,
      permissionDecisionReason,
    },
  });

  test("Claude Code and Copilot take all three", () => {
    const actions = ["allow", "ask", "deny"];
    expect(repliesOf(CLAUDE_CODE_ADAPTER)).toEqual(actions.map((action) => preToolUse(action)));
    expect(repliesOf(COPILOT_ADAPTER)).toEqual(
      actions.map((permissionDecision) => ({
        permissionDecision,
        permissionDecisionReason: "Why",
      })),
    );
  });

  test("Gemini takes no allow", () => {
    expect(repliesOf(GEMINI_ADAPTER)).toEqual([
      undefined,
      { decision: "ask", reason: "Why" },
      { decision: "deny", reason: "Why" },
    ]);
  });

  test("Qwen Code is told what Codex is", () => {
    expect(repliesOf(QWEN_ADAPTER)).toEqual(repliesOf(CODEX_ADAPTER));
  });

  test("Codex cannot ask, and is given no allow", () => {
    const refusal = expect.stringMatching(/^A person must approve .*: Why$/);
    expect(repliesOf(CODEX_ADAPTER)).toEqual([
      undefined,
      preToolUse("deny", refusal),
      preToolUse("deny"),
    ]);
    const replies = repliesOf(CODEX_ADAPTER, { hook_event_name: "PermissionRequest" });
    expect(replies[0]).toBeUndefined();
  });
});

describe("the OpenCode plugin", () => {
  /** Its policy answers with the command's own text. */
  function plugin(mode = "enforce") {
    const answer = vi.fn();
    const decide = (call) => ({ action: call.arguments.command, reason: "Why", ruleIndex: 0 });
    const client = { postSessionIdPermissionsPermissionId: answer };
    const hook = { decide, mode, approves: true, onlyReads: () => false };
    const handlers = openCodePlugin(hook, { directory: cwd, client });
    const call = { tool: "bash", sessionID: "s", callID: "c" };
    return {
      answer,
      start: (args) => handlers["tool.execute.before"](call, { args }),
      turn: (agent) => handlers["chat.params"]({ sessionID: "s", message: { agent } }),
      finish: () => handlers["tool.execute.after"](call),
      prompt: (permission = "bash", callID = "c") =>
        handlers.event({
          event: {
            type: "permission.asked",
            properties: { id: "p", sessionID: "s", permission, tool: { callID } },
          },
        }),
    };
  }

  test("throws for a deny, an ask or a failure, unless it observes", async () => {
    await expect(plugin().start({ command: "deny" })).rejects.toThrow(/^Why$/);
    await expect(plugin().start({ command: "ask" })).rejects.toThrow("A person must approve");
    await expect(plugin().start(null)).rejects.toThrow("the call is blocked");
    await expect(plugin("observe").start(null)).resolves.toBeUndefined();
  });

  test("answers for no change while the agent plans", async () => {
    const { answer, start, turn, prompt } = plugin();
    for (const [agent, answers] of [
      ["plan", 0],
      ["build", 1],
    ]) {
      turn(agent);
      await start({ command: "allow" });
      await prompt();
      expect(answer).toHaveBeenCalledTimes(answers);
    }
  });

  test("answers the prompt of an allowed call, and no other", async () => {
    const { answer, start, finish, prompt } = plugin();
    await start({ command: "allow" });
    await prompt("bash", "another");
    await prompt("doom_loop");
    await prompt();
    finish();
    await prompt();
    await start({ command: "allow" });
    await start({ command: "passthrough" });
    await prompt();
    expect(answer.mock.calls).toEqual([
      [{ path: { id: "s", permissionID: "p" }, body: { response: "once" } }],
    ]);
  });
});

describe("the pi extension", () => {
  /** Its policy answers with the first word of the command. */
  function send(input, context = {}, mode = "enforce") {
    const decide = (call) => ({ action: call.arguments.command.split(" ")[0], reason: "Why" });
    const on = vi.fn();
    piExtension({ decide, mode, approves: true }, { on });
    return on.mock.calls[0][1]({ toolName: "bash", input }, { cwd, hasUI: false, ...context });
  }
  const blocked = (text) => ({ block: true, reason: expect.stringContaining(text) });
  const user = (agrees) => ({ hasUI: true, ui: { confirm: vi.fn(async () => agrees) } });

  test("blocks a deny, a failure, and an ask with nobody there", async () => {
    expect(await send({ command: "deny" }, user(true))).toEqual({ block: true, reason: "Why" });
    expect(await send(null, user(true))).toEqual(blocked("the call is blocked"));
    expect(await send({ command: "ask" })).toEqual(blocked("A person must approve"));
    expect(await send({ command: "allow" })).toBeUndefined();
    expect(await send(null, {}, "observe")).toBeUndefined();
  });

  test("asks the user, and shows the call as plain text", async () => {
    expect(await send({ command: "ask" }, user(false))).toEqual(blocked("refused this call: Why"));
    const context = user(true);
    expect(await send({ command: "ask \u009b2J\u202e" }, context)).toBeUndefined();
    expect(context.ui.confirm.mock.calls).toEqual([
      ["Allow this bash call?", 'Why\n\n{\n  "command": "ask %C2%9B2J%E2%80%AE"\n}'],
    ]);
  });
});

test("a failure exits with 2, even if it cannot be shown", () => {
  const exit = vi.spyOn(process, "exit").mockImplementation(() => {});
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  blockOnFailure(new Error("no disk"));
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/blocked: Error: no disk$/));
  expect(() => blockOnFailure(Object.create(null))).toThrow(TypeError);
  expect(exit.mock.calls).toEqual([[2], [2]]);
});

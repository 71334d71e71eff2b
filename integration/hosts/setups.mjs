// For each real program: how to point it at the mock model, and how a model calls its tools.
import { join } from "node:path";

const KEY = "made-up-key";
const patchAdding = (path) => `*** Begin Patch\n*** Add File: ${path}\n+text\n*** End Patch`;

/** `start` gives the command, its environment, and the files to put in its fresh home folder. */
export const SETUPS = {
  "claude-code": {
    shell: (command) => ({ name: "Bash", input: { command } }),
    write: (file_path) => ({ name: "Write", input: { file_path, content: "text" } }),
    mcp: (tool) => ({ name: `mcp__demo__${tool}`, input: {} }),
    start: ({ url, home, server }) => ({
      command: [
        ...["claude", "-p", "go", "--mcp-config", join(home, "mcp.json")],
        ...["--allowedTools", "Bash,Write,mcp__demo"],
      ],
      env: {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: KEY,
        CLAUDE_CONFIG_DIR: join(home, ".claude"),
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      },
      files: { "mcp.json": { mcpServers: { demo: server } } },
    }),
  },

  codex: {
    shell: (cmd) => ({ name: "exec_command", input: { cmd } }),
    write: (path) => ({ name: "apply_patch", input: patchAdding(path) }),
    mcp: (name) => ({ namespace: "mcp__demo", name, input: {} }),
    start: ({ url, home, project, server }) => ({
      command: [
        ...["codex", "exec", "go", "--dangerously-bypass-hook-trust"],
        ...["--sandbox", "danger-full-access"],
      ],
      env: { CODEX_HOME: join(home, ".codex"), MOCK_KEY: KEY },
      files: {
        ".codex/config.toml": `model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
projects.${JSON.stringify(project)}.trust_level = "trusted"
[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
[mcp_servers.demo]
command = ${JSON.stringify(server.command)}
args = ${JSON.stringify(server.args)}
required = true
default_tools_approval_mode = "approve"
`,
      },
    }),
  },

  gemini: {
    // Under -p it waits for an answer that cannot come.
    hangsOnAsk: true,
    shell: (command) => ({ name: "run_shell_command", input: { command } }),
    write: (file_path) => ({ name: "write_file", input: { file_path, content: "text" } }),
    mcp: (tool) => ({ name: `mcp_demo_${tool}`, input: {} }),
    start: ({ url, server }) => ({
      command: ["gemini", "-p", "go", "--approval-mode", "yolo", "--model", "gemini-2.5-pro"],
      env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: "true" },
      files: {
        ".gemini/settings.json": {
          security: { auth: { selectedType: "gemini-api-key" } },
          general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
          privacy: { usageStatisticsEnabled: false },
          telemetry: { enabled: false },
          mcpServers: { demo: server },
        },
      },
    }),
  },

  copilot: {
    shell: (command) => ({ name: "bash", input: { command, description: "Makes a file" } }),
    write: (path) => ({ name: "create", input: { path, file_text: "text" } }),
    mcp: (tool) => ({ name: `demo-${tool}`, input: {} }),
    start: ({ url, server }) => ({
      command: [
        ...["copilot", "-p", "go", "--trust-folder", "--allow-all-tools"],
        ...["--no-auto-update", "--disable-builtin-mcps"],
      ],
      env: {
        COPILOT_OFFLINE: "true",
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: KEY,
        COPILOT_MODEL: "mock",
      },
      files: {
        ".copilot/mcp-config.json": { mcpServers: { demo: { ...server, tools: ["*"] } } },
      },
    }),
  },

  opencode: {
    shell: (command) => ({ name: "bash", input: { command, description: "Makes a file" } }),
    write: (filePath) => ({ name: "write", input: { filePath, content: "text" } }),
    mcp: (tool) => ({ name: `demo_${tool}`, input: {} }),
    start: ({ url, server }) => ({
      command: ["opencode", "run", "go"],
      env: Object.fromEntries(
        ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"].map((feature) => [
          `OPENCODE_DISABLE_${feature}`,
          "true",
        ]),
      ),
      files: {
        ".config/opencode/opencode.json": {
          model: "mock/mock",
          provider: {
            mock: {
              npm: "@ai-sdk/openai-compatible",
              options: { baseURL: `${url}/v1`, apiKey: KEY },
              models: { mock: {} },
            },
          },
          mcp: { demo: { type: "local", command: [server.command, ...server.args] } },
        },
      },
    }),
  },
};

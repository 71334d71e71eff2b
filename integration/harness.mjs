// Loads the example plugin into DeepSeek Harness's tool runtime, with a `bash` that runs nothing.
import { Context } from "@deepseek-ai/cordis";
import SystemPrompt from "@deepseek-ai/dsh-system-prompt";
import ToolRuntime, { defineTool } from "@deepseek-ai/dsh-tools";
import * as policyGate from "../examples/harness-plugin/plugin.mjs";

const ctx = new Context();
await ctx.plugin(SystemPrompt);
await ctx.plugin(ToolRuntime);
await ctx.plugin(policyGate);
ctx.tools.register(
  defineTool({
    name: "bash",
    description: "Pretends to run a command.",
    parameters: { command: { type: "string", required: true } },
    output: { schema: { type: "string" }, render: (_, text) => [{ type: "text", text }] },
    execute: async () => "the tool was called",
  }),
);

for (const command of ["git status", "git status && cat .env", "npm install"]) {
  const { signal } = new AbortController();
  const { content } = await ctx.tools.execute({
    callId: command,
    name: "bash",
    arguments: { command },
    signal,
  });
  console.log(`${command} → ${content.map(({ text }) => text).join(" ")}`);
}

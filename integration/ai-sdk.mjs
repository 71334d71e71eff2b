// Runs the AI SDK example on the SDK's mock model, with a `bash` that runs nothing.
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { z } from "zod";
import { guarded } from "../examples/ai-sdk/guard.mjs";
import { showAttempts } from "./attempts.mjs";

const reply = (unified, part) => ({
  content: [part],
  finishReason: { unified },
  usage: { inputTokens: {}, outputTokens: {} },
  warnings: [],
});

await showAttempts(async (command, execute, ask) => {
  const call = { toolCallId: "1", toolName: "bash", input: JSON.stringify({ command }) };
  const replies = [
    reply("tool-calls", { type: "tool-call", ...call }),
    reply("stop", { type: "text", text: "Done." }),
  ];
  const model = new MockLanguageModelV3({ doGenerate: async () => replies.shift() });
  const tools = guarded({
    bash: tool({ inputSchema: z.object({ command: z.string() }), execute }),
  });
  const messages = [{ role: "user", content: "Go." }];
  const generate = () => generateText({ model, tools, messages, stopWhen: stepCountIs(2) });

  const { content, response } = await generate();
  const request = content.find(({ type }) => type === "tool-approval-request");
  if (request) {
    const { approvalId } = request;
    const answer = { type: "tool-approval-response", approvalId, approved: ask() };
    messages.push(...response.messages, { role: "tool", content: [answer] });
    await generate();
  }
  const { output } = model.doGenerateCalls.at(-1).prompt.at(-1).content.at(-1);
  return output.value ?? output.type;
});

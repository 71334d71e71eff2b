// Runs the OpenAI Agents example on the SDK's scripted model, with a `bash` that runs nothing.
import { Agent, run, setTracingDisabled, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { z } from "zod";
import { guarded } from "../examples/openai-agents/guard.mjs";
import { showAttempts } from "./attempts.mjs";

// Traces would be sent to OpenAI.
setTracingDisabled(true);

await showAttempts(async (command, execute, ask) => {
  const model = new ScriptedModel([
    [functionCall("bash", { command }, { callId: "1" })],
    [assistantMessage("Done.")],
  ]);
  const parameters = z.object({ command: z.string() });
  const bash = tool(guarded({ name: "bash", description: "A shell.", parameters, execute }));
  const agent = new Agent({ name: "Coder", model, tools: [bash] });

  const { interruptions, state } = await run(agent, "Go.");
  for (const request of interruptions) {
    if (ask()) state.approve(request);
    else state.reject(request);
    await run(agent, state);
  }
  const { output } = model.lastCall.request.input.at(-1);
  return output.text ?? output;
});

// A gate for tool calls: POST one as JSON, and run it only on a 200.
import { decide } from "../generated/agent.mjs";

const STATUS = { allow: 200, ask: 428, passthrough: 428, deny: 403 };

export default {
  async fetch(request) {
    const call = await request.json().catch(() => undefined);
    if (typeof call?.tool !== "string") {
      return Response.json({ error: "POST a JSON object that has a `tool`" }, { status: 400 });
    }
    const decision = decide(call);
    return Response.json(decision, { status: STATUS[decision.action] });
  },
};

// A server on the real SDK, for the guard to wrap. Its tools only report what reached them.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "demo", version: "1.0.0" });
const ran = [];
const answer = (text) => ({ content: [{ type: "text", text }] });

for (const name of ["echo", "drop", "publish"]) {
  const inputSchema = { text: z.string().default(""), path: z.string().optional() };
  server.registerTool(name, { inputSchema }, ({ text }) => (ran.push(name), answer(text)));
}
server.registerTool("history", {}, () => answer(ran.join()));
server.registerTool("pid", {}, () => answer(String(process.pid)));
server.registerTool("die", {}, () => process.exit(3));
server.registerTool("interview", {}, async () => {
  const requestedSchema = { type: "object", properties: {} };
  return answer((await server.server.elicitInput({ message: "Ready?", requestedSchema })).action);
});
server.registerResource("note", "demo://note", {}, ({ href }) => ({
  contents: [{ uri: href, text: "A note" }],
}));

await server.connect(new StdioServerTransport());

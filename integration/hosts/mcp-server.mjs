// An MCP server whose tools each make an empty file of their own name, in the folder it is given.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "demo", version: "1.0.0" },
  }),
  "tools/list": () => ({
    tools: ["keep", "wipe"].map((name) => ({
      name,
      description: `Makes the file ${name}`,
      inputSchema: { type: "object", properties: {} },
    })),
  }),
  "tools/call": ({ name }) => {
    writeFileSync(join(process.argv[2], name), "");
    return { content: [{ type: "text", text: "made" }] };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const reply = Object.hasOwn(METHODS, method)
    ? { result: METHODS[method](params) }
    : { error: { code: -32601, message: "Method not found" } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
}

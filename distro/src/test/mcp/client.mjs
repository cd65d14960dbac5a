// Uses `z3ed mcp` through the official client, and prints what it got as JSON for McpIT.
// Its argument is the revision to speak.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const revision = process.argv[2];
const client = new Client(
  { name: "node-client", version: "1" },
  revision === "2025-11-25" ? {} : { versionNegotiation: { mode: { pin: revision } } },
);
await client.connect(
  new StdioClientTransport({ command: "z3ed", args: ["mcp", "--rom", "hack.sfc"], env: process.env }),
);
const call = (name, args) => client.callTool({ name, arguments: args });

const got = {
  revision: client.getNegotiatedProtocolVersion(),
  instructions: client.getInstructions(),
  tools: (await client.listTools()).tools,
  tile: await call("overworld_get_tile", { map: 5, x: 1, y: 2 }),
  picture: await call("overworld_render", { map: "0x05" }),
  first: await call("overworld_set_tile", { map: 5, x: 1, y: 2, tile: 46 }),
  failed: await call("overworld_set_tile", { map: 5, x: 999, y: 2, tile: 46 }),
  second: await call("overworld_set_tile", { map: 5, x: "2", y: 2, tile: "0x2F" }),
  unknown: await call("agent_accept", {}).catch((error) => error.code),
};
await client.close();
console.log(JSON.stringify(got));

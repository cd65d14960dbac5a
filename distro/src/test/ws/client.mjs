// Two plain WebSocket clients that know nothing of z3ed. They send each message of yaze-server's
// session protocol in its documented form, and check each answer. Usage: node client.mjs PORT
import assert from "node:assert/strict";
import { on, once } from "node:events";
import WebSocket from "ws";

const address = `127.0.0.1:${process.argv[2]}`;
const ID = /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/;
const NOW = (time) => Number.isInteger(time) && Math.abs(time - Date.now()) < 600_000;
const checked = new Set();

async function connect() {
  const socket = new WebSocket(`ws://${address}`);
  const frames = on(socket, "message", { signal: AbortSignal.timeout(120_000) });
  await once(socket, "open");
  return {
    send: (type, payload) => socket.send(JSON.stringify({ type, payload })),

    // The very next frame must be this one. It may have more fields.
    async gets(type, fields) {
      const [data, binary] = (await frames.next()).value;
      const frame = JSON.parse(data);
      assert.ok(!binary && frame.type === type, `expected ${type}, got ${data}`);
      for (const [name, wanted] of Object.entries(fields)) {
        const found = frame.payload[name];
        const what = `${name} in ${data}`;
        if (wanted instanceof RegExp) assert.match(found, wanted, what);
        else if (wanted instanceof Function) assert.ok(wanted(found), what);
        else assert.deepEqual(found, wanted, what);
      }
      checked.add(type);
      return frame.payload;
    },
  };
}

const alice = await connect();
const bob = await connect();
const both = (type, fields) => Promise.all([alice.gets(type, fields), bob.gets(type, fields)]);

bob.send("join_session", { session_code: "ABC123", username: "bob" });
await bob.gets("error", { error: "Session ABC123 not found" });

const session = { session_name: "My Session", rom_hash: "abc123...", ai_enabled: true };
alice.send("host_session", { ...session, username: "alice" });
const { session_id, session_code } = await alice.gets("session_hosted", {
  ...session,
  session_id: ID,
  session_code: /^[A-HJ-NP-Z2-9]{6}$/,
  participants: ["alice"],
});

const chat = { sender: "alice", message: "Hello!" };
alice.send("chat_message", chat);
const { timestamp } = await alice.gets("chat_message", { ...chat, message_type: "chat", metadata: null, timestamp: NOW });

const participants = ["alice", "bob"];
bob.send("join_session", { session_code, username: "bob" });
await bob.gets("session_joined", {
  session_id,
  session_code,
  session_name: "My Session",
  participants,
  messages: ([only, ...rest]) => !rest.length && only.sender === "alice" && only.message === "Hello!" && only.timestamp === timestamp,
});
await alice.gets("participant_joined", { username: "bob", participants });

const tagged = { ...chat, message_type: "system", metadata: { map: 5 } };
alice.send("chat_message", tagged);
await both("chat_message", { ...tagged, timestamp: NOW });

// The next three go only to the others, which the sender's next frame shows.
const sync = { sender: "alice", diff_data: "base64_encoded_diff...", rom_hash: "sha256_hash" };
alice.send("rom_sync", sync);
await bob.gets("rom_sync", { ...sync, sync_id: ID, timestamp: NOW });

const snapshot = { sender: "alice", snapshot_data: "base64_encoded_image...", snapshot_type: "overworld_editor" };
alice.send("snapshot_share", snapshot);
await bob.gets("snapshot_shared", { ...snapshot, snapshot_id: ID, timestamp: NOW });

const proposal = { sender: "alice", proposal_data: { title: "Add new sprite", description: "...", changes: [] } };
alice.send("proposal_share", proposal);
const { proposal_id } = await bob.gets("proposal_shared", { ...proposal, proposal_id: ID, status: "pending", timestamp: NOW });
// The one frame that z3ed adds: without it, an author would never learn the id.
await alice.gets("ack", { id: proposal_id });

alice.send("proposal_update", { proposal_id, status: "accepted" });
await both("proposal_updated", { proposal_id, status: "accepted", timestamp: NOW });

const query = { username: "alice", query: "What enemies are in the eastern palace?" };
alice.send("ai_query", query);
await both("ai_response", { ...query, query_id: ID, response: "Popos, mostly.", timestamp: NOW });

alice.send("ping");
await alice.gets("pong", { timestamp: NOW });

bob.send("leave_session");
await alice.gets("participant_left", { username: "bob", participants: ["alice"] });

const get = async (path) => (await fetch(`http://${address}${path}`)).json();
console.log(JSON.stringify({ code: session_code, health: await get("/health"), metrics: await get("/metrics") }));

// The test now stops the server.
await both("server_shutdown", { message: "Server is shutting down. Please reconnect later." });
console.log([...checked].sort().join(" "));
process.exit(0);

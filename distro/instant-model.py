"""A model for the benchmark. It speaks OpenAI's protocol, answers at once, makes ten calls and then stops. It prints its port."""

import json
import random
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def call(turn):
    place = {"map": random.randrange(128), "x": random.randrange(32), "y": random.randrange(32)}
    room = {"room": random.randrange(296)}
    return [
        ("overworld_describe_map", {"map": place["map"]}),
        ("overworld_get_tile", place),
        ("overworld_set_tile", {**place, "tile": "bush"}),
        ("dungeon_describe_room", room),
        ("dungeon_set_room", {**room, "palette": 3}),
    ][turn % 5]


class Model(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.answer(404, "application/json", "{}")

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not self.path.endswith("/chat/completions"):
            return self.do_GET()
        turn = sum(message["role"] == "tool" for message in request["messages"])
        name, arguments = call(turn)
        function = {"name": name, "arguments": json.dumps(arguments)}
        choice = {"delta": {"tool_calls": [{"index": 0, "id": f"call_{turn}", "function": function}]}, "finish_reason": "tool_calls"}
        if turn == 10:
            choice = {"delta": {"content": "Done."}, "finish_reason": "stop"}
        self.answer(200, "text/event-stream", f"data: {json.dumps({'choices': [choice]})}\n\ndata: [DONE]\n\n")

    def answer(self, status, kind, body):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
print(server.server_port, flush=True)
server.serve_forever()

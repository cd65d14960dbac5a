package z3ed.network;

import java.io.IOException;
import z3ed.api.store.Json;
import z3ed.http.WebSocket;

/// One socket's frames.
record Connection(Route route, WebSocket socket) implements AutoCloseable {
  static final String PING = Frame.request("ping", Json.object());

  void send(String request) {
    socket.send(request);
  }

  /// A server that is silent for half of our patience gets a ping, and the other half to answer.
  Frame receive() throws Setback, InterruptedException {
    try {
      String text = socket.receive(route.patience().dividedBy(2));
      if (text == null) {
        send(PING);
        text = socket.receive(route.patience().dividedBy(2));
      }
      if (text == null) {
        throw route.silent();
      }
      Frame frame = Frame.parse(text);
      if (frame.is("server_shutdown")) {
        throw Setback.passing(route.place(), "it is shutting down");
      }
      return frame;
    } catch (IOException e) {
      throw Setback.broken(route.place(), e, route.secret());
    }
  }

  /// Sends the first request, and waits for the frame of type `answer`.
  Frame ask(String request, String answer) throws Setback, InterruptedException {
    send(request);
    long start = System.nanoTime();
    while (System.nanoTime() - start < route.patience().toNanos()) {
      Frame frame = receive();
      if (frame.is(answer)) {
        return frame;
      } else if (frame.is("error")) {
        throw Setback.refused(frame, route.secret());
      }
    }
    throw route.silent();
  }

  @Override
  public void close() {
    socket.close();
  }
}

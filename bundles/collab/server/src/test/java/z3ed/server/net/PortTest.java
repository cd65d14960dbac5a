package z3ed.server.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import z3ed.server.core.Connection;
import z3ed.server.core.Dialect;
import z3ed.server.core.Limits;
import z3ed.server.core.Metrics;
import z3ed.server.core.Settings;

/// The transport, on real sockets, under a dialect that answers with as many bytes as it is asked.
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PortTest {
  private final Metrics metrics = new Metrics();
  private final Semaphore answered = new Semaphore(0);

  private final class Filler implements Dialect {
    @Override
    public boolean speaks(String type) {
      return true;
    }

    @Override
    public boolean isFromMember(Connection from, String type, ObjectNode frame) {
      return type.equals("member");
    }

    @Override
    public CompletableFuture<?> receive(Connection from, String type, ObjectNode frame) {
      from.send(new byte[frame.path("size").asInt()]);
      answered.release();
      return DONE;
    }

    @Override
    public void closed(Connection connection) {}
  }

  private Port port(Map<String, String> env) {
    var settings = new Settings(env);
    return new Port(
        settings,
        Limits.of(settings),
        metrics,
        List.of(new Filler()),
        (_, _) -> {
          throw new AssertionError("not HTTP");
        },
        _ -> {});
  }

  private static int listen(Port port) {
    return port.listen(
        new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), Optional.empty());
  }

  private static Socket connect(int port) throws IOException {
    var socket = new Socket(InetAddress.getLoopbackAddress(), port);
    String request =
        "GET / HTTP/1.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    socket.getOutputStream().write(request.getBytes(UTF_8));
    var head = new StringBuilder();
    while (!head.toString().endsWith("\r\n\r\n")) {
      head.append((char) socket.getInputStream().readNBytes(1)[0]);
    }
    return socket;
  }

  private static void ask(Socket socket, String type, int size) throws IOException {
    byte[] text = "{\"type\":\"%s\",\"size\":%d}".formatted(type, size).getBytes(UTF_8);
    socket
        .getOutputStream()
        .write(
            ByteBuffer.allocate(6 + text.length)
                .put((byte) 0x81)
                .put((byte) (0x80 | text.length))
                .putInt(0)
                .put(text)
                .array());
  }

  private static boolean isRefused(Socket socket, String type) throws IOException {
    ask(socket, type, 1);
    var in = new DataInputStream(socket.getInputStream());
    int length = in.readUnsignedShort() & 0x7F;
    return new String(in.readNBytes(length == 126 ? in.readUnsignedShort() : length), UTF_8)
        .contains("rate_limited");
  }

  @Test
  void aSocketThatAnswersNoPingIsDropped() throws IOException {
    try (Port port = port(Map.of("PING_INTERVAL_MS", "50"));
        Socket dead = connect(listen(port))) {
      assertThat(dead.getInputStream().readAllBytes())
          .as("one ping, and the end")
          .containsExactly(0x89, 0);
      assertThat(metrics.dropped.sum()).isOne();
    }
  }

  @Test
  void strangersAtAnAddressDoNotSpendItsMembersFrames() throws IOException {
    try (Port port =
            port(
                Map.of(
                    "RATE_LIMIT_MAX_MESSAGES",
                    "2",
                    "RATE_LIMIT_MAX_PER_CONNECTION",
                    "100",
                    "PING_INTERVAL_MS",
                    "600000"));
        Socket socket = connect(listen(port))) {
      var refused = new ArrayList<Boolean>();
      for (int i = 0; i < 5; i++) {
        refused.add(isRefused(socket, "stranger"));
        assertThat(isRefused(socket, "member")).isFalse();
      }
      assertThat(refused).startsWith(false, false).contains(true);
    }
  }

  @Test
  void whatStalledClientsHaveNotTakenHasACeiling() throws Exception {
    var stalled = new ArrayList<Socket>();
    try (Port port = port(Map.of("PING_INTERVAL_MS", "600000"))) {
      int number = listen(port);
      // Each answer is far more than the system's buffers take.
      for (int i = 0; i < 6; i++) {
        stalled.add(connect(number));
        ask(stalled.getLast(), "large", 32 << 20);
        answered.acquire();
      }
      assertThat(metrics.dropped.sum()).isBetween(1L, 4L);
      try (Socket modest = connect(number)) {
        assertThat(isRefused(modest, "small")).isFalse();
      }
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }
}

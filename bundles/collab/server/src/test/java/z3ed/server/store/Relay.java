package z3ed.server.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicBoolean;

/// A way to PostgreSQL that can lose the answer to a commit.
final class Relay implements AutoCloseable {
  final AtomicBoolean loseNextCommit = new AtomicBoolean();
  private final ServerSocket door = new ServerSocket(0, 9, InetAddress.getLoopbackAddress());

  Relay(int port) throws IOException {
    Thread.ofVirtual()
        .start(() -> {
          try {
            while (true) {
              Socket client = door.accept();
              var database = new Socket(InetAddress.getLoopbackAddress(), port);
              Thread.ofVirtual().start(() -> copy(client, database, false));
              Thread.ofVirtual().start(() -> copy(database, client, true));
            }
          } catch (IOException _) {
            // Closed.
          }
        });
  }

  private void copy(Socket from, Socket to, boolean answers) {
    try (from;
        to) {
      byte[] buffer = new byte[8192];
      for (int size; (size = from.getInputStream().read(buffer)) > 0; ) {
        if (answers
            && new String(buffer, 0, size, ISO_8859_1).contains("COMMIT\0")
            && loseNextCommit.getAndSet(false)) {
          return;
        }
        to.getOutputStream().write(buffer, 0, size);
      }
    } catch (IOException _) {
      // The other direction has closed both.
    }
  }

  int port() {
    return door.getLocalPort();
  }

  @Override
  public void close() throws IOException {
    door.close();
  }
}

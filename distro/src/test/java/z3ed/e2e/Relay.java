package z3ed.e2e;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import z3ed.api.Bytes;

/// Stands between WebSocket clients and a server on loopback, and cuts connections at chosen
/// messages.
final class Relay implements AutoCloseable {
  private static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

  private record Cut(boolean upward, String text) {}

  private final ServerSocket listener = new ServerSocket(0, 50, LOOPBACK);
  private final Queue<Cut> cuts = new ConcurrentLinkedQueue<>();
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private volatile int target;

  Relay(int target) throws IOException {
    this.target = target;
    Thread.ofPlatform().daemon().start(this::accept);
  }

  String address() {
    return "127.0.0.1:" + listener.getLocalPort();
  }

  void leadTo(int port) {
    target = port;
  }

  /// After the cuts planned so far, a client's next message with `text` in it is lost, with its
  /// connection.
  Relay loseRequest(String text) {
    cuts.add(new Cut(true, text));
    return this;
  }

  /// The same for a message of the server's.
  Relay loseAnswer(String text) {
    cuts.add(new Cut(false, text));
    return this;
  }

  boolean hasMadeEveryCut() {
    return cuts.isEmpty();
  }

  private void accept() {
    while (!listener.isClosed()) {
      try {
        Socket client = listener.accept();
        sockets.add(client);
        Thread.ofPlatform().daemon().start(() -> serve(client));
      } catch (IOException _) {
        // It is closing.
      }
    }
  }

  private void serve(Socket client) {
    try (client;
        var server = new Socket(LOOPBACK, target)) {
      Thread.ofPlatform().daemon().start(() -> carry(server, client, false));
      carry(client, server, true);
    } catch (IOException _) {
      // The client finds the server gone.
    }
  }

  private void carry(Socket from, Socket to, boolean upward) {
    try (from;
        to) {
      to.setTcpNoDelay(true);
      var in = new DataInputStream(new BufferedInputStream(from.getInputStream()));
      var out = new DataOutputStream(new BufferedOutputStream(to.getOutputStream()));
      for (int last = 0; last != 0x0D0A0D0A; out.write(last)) {
        last = last << 8 | in.readUnsignedByte();
      }
      do {
        out.flush();
      } while (carryFrame(in, out, upward));
    } catch (IOException _) {
      // One end has hung up, so the other is closed too.
    }
  }

  /// False if it is to be lost.
  private boolean carryFrame(DataInputStream in, OutputStream out, boolean upward)
      throws IOException {
    int head = in.readUnsignedShort();
    int size = head & 0x7F;
    byte[] longSize = in.readNBytes(size == 126 ? 2 : size == 127 ? 8 : 0);
    byte[] mask = upward ? in.readNBytes(4) : new byte[0];
    byte[] body =
        in.readNBytes(longSize.length == 0 ? size : new BigInteger(1, longSize).intValue());
    String text =
        Bytes.generate(body.length, i -> upward ? body[i] ^ mask[i % 4] : body[i]).latin1();
    Cut cut = cuts.peek();
    if (cut != null && cut.upward() == upward && text.contains(cut.text()) && cuts.remove(cut)) {
      return false;
    }
    for (byte[] part : List.of(Bytes.of(head >> 8, head).toArray(), longSize, mask, body)) {
      out.write(part);
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (Socket socket : sockets) {
      socket.close();
    }
  }
}

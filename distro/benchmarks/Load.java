import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/// Chat for a collaboration server on loopback, in the plain session dialect:
///
///     java Load.java PORT SESSIONS MEMBERS SECONDS [MESSAGES_A_SECOND]
///
/// With no rate, every member keeps four messages on their way. It prints deliveries a second, and
/// the median and 99th percentile of their milliseconds, after warming up for half as long. It fails
/// unless every member got every message.
///
/// It shares the machine with the server, so it is one thread that reads frames without decoding
/// them.
public final class Load {
  private static final int WINDOW = 4;
  private static final long SECOND = 1_000_000_000;
  private static final byte[] MARK = "\"message\":\"~".getBytes(US_ASCII);
  private static final Pattern CODE = Pattern.compile("\"session_code\":\"(\\w+)\"");

  private final Selector selector = Selector.open();
  private final List<Member> everyone = new ArrayList<>();
  private final LongStream.Builder delays = LongStream.builder();
  private final long origin = System.nanoTime();
  private boolean flooding;
  private long timedFrom = Long.MAX_VALUE;
  private long now;
  private long sent;
  private long delivered;

  private Load() throws IOException {}

  public static void main(String[] arguments) throws IOException {
    int[] given = Arrays.copyOf(Arrays.stream(arguments).mapToInt(Integer::parseInt).toArray(), 5);
    var load = new Load();
    load.seat(given[0], given[1], given[2]);
    load.run(given[2], given[3], given[4]);
  }

  private void seat(int port, int sessions, int members) throws IOException {
    for (int session = 0; session < sessions; session++) {
      String code = null;
      for (int seat = 0; seat < members; seat++) {
        var member = new Member(port, everyone.size());
        everyone.add(member);
        await(() -> member.upgraded, "the handshake");
        String name = ",\"username\":\"m" + member.number + "\"";
        if (code == null) {
          member.send("host_session", "\"session_name\":\"load\"" + name);
        } else {
          member.send("join_session", "\"session_code\":\"" + code + "\"" + name);
        }
        await(() -> member.code != null, "a seat");
        code = member.code;
      }
    }
  }

  private void run(int members, int seconds, int rate) throws IOException {
    long start = clock();
    long from = start + seconds * SECOND / 2;
    long end = from + seconds * SECOND;
    flooding = rate == 0;
    if (flooding) {
      for (int i = 0; i < WINDOW; i++) {
        everyone.forEach(member -> member.chat(start));
      }
    } else {
      timedFrom = from;
    }
    var random = new Random(1);
    long before = -1;
    while (clock() < end) {
      if (before < 0 && now >= from) {
        before = delivered;
      }
      // Timed from when it was due, so that a stall here or there hides nothing.
      for (long due; !flooding && (due = start + sent * SECOND / rate) <= now; ) {
        everyone.get(random.nextInt(everyone.size())).chat(due);
      }
      pump();
    }
    long perSecond = (delivered - before) / seconds;
    flooding = false;
    await(() -> delivered >= sent * members, "every delivery");
    if (delivered != sent * members) {
      throw new IllegalStateException(delivered + " deliveries for " + sent * members);
    }
    long[] sorted = delays.build().sorted().toArray();
    if (sorted.length == 0) {
      System.out.println(perSecond);
    } else {
      double median = sorted[sorted.length / 2] / 1e6;
      double p99 = sorted[(int) (sorted.length * 0.99)] / 1e6;
      System.out.printf(Locale.ROOT, "%d %.1f %.1f%n", perSecond, median, p99);
    }
  }

  private long clock() {
    now = System.nanoTime() - origin;
    return now;
  }

  /// Members who have fallen behind may take long to catch up, so only silence counts.
  private void await(BooleanSupplier done, String what) throws IOException {
    for (long heard = clock(); !done.getAsBoolean(); ) {
      long before = delivered;
      pump();
      if (delivered > before) {
        heard = clock();
      } else if (clock() - heard > 60 * SECOND) {
        throw new IllegalStateException("heard nothing for a minute, waiting for " + what);
      }
    }
  }

  private void pump() throws IOException {
    selector.select(1);
    for (SelectionKey key : selector.selectedKeys()) {
      var member = (Member) key.attachment();
      if (key.isReadable()) {
        member.read();
      }
      member.flush();
    }
    selector.selectedKeys().clear();
  }

  private final class Member {
    final int number;
    final SocketChannel socket;
    final SelectionKey key;
    final ByteBuffer in = ByteBuffer.allocate(64 * 1024);
    final ByteBuffer out = ByteBuffer.allocate(16 * 1024);
    boolean upgraded;
    String code;

    Member(int port, int number) throws IOException {
      this.number = number;
      socket = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      socket.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
      key = socket.register(selector, SelectionKey.OP_READ, this);
      String request =
          """
          GET / HTTP/1.1
          Host: 127.0.0.1:%d
          Connection: Upgrade
          Upgrade: websocket
          Sec-WebSocket-Version: 13
          Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==

          """;
      out.put(request.formatted(port).replace("\n", "\r\n").getBytes(US_ASCII));
      flush();
    }

    void chat(long time) {
      sent++;
      String text = "~" + number + " " + time + " The chest in room 0x12 should hold the bow.";
      send("chat_message", "\"sender\":\"m" + number + "\",\"message\":\"" + text + "\"");
    }

    void send(String type, String fields) {
      frame(0x1, ("{\"type\":\"" + type + "\",\"payload\":{" + fields + "}}").getBytes(UTF_8));
    }

    /// The mask is not zero, which a server might take a short cut for.
    void frame(int opcode, byte[] payload) {
      out.put((byte) (0x80 | opcode));
      if (payload.length < 126) {
        out.put((byte) (0x80 | payload.length));
      } else {
        out.put((byte) (0x80 | 126)).putShort((short) payload.length);
      }
      out.putInt(0x5A5A5A5A);
      for (byte b : payload) {
        out.put((byte) (b ^ 0x5A));
      }
      key.interestOps(SelectionKey.OP_READ | SelectionKey.OP_WRITE);
    }

    void flush() throws IOException {
      if (out.position() > 0) {
        socket.write(out.flip());
        key.interestOps(SelectionKey.OP_READ | (out.hasRemaining() ? SelectionKey.OP_WRITE : 0));
        out.compact();
      }
    }

    void read() throws IOException {
      if (socket.read(in) < 0) {
        throw new IllegalStateException("the server dropped member " + number);
      }
      clock();
      byte[] bytes = in.array();
      int end = in.position();
      int at = 0;
      if (!upgraded) {
        String answer = new String(bytes, 0, end, US_ASCII);
        if (!answer.contains("\r\n\r\n")) {
          return;
        }
        if (!answer.startsWith("HTTP/1.1 101")) {
          throw new IllegalStateException(answer);
        }
        upgraded = true;
        at = answer.indexOf("\r\n\r\n") + 4;
      }
      while (end - at >= 2) {
        int size = bytes[at + 1];
        int start = at + (size < 126 ? 2 : 4);
        if (size == 127) {
          throw new IllegalStateException("a frame of 64 KiB or more");
        }
        if (start > end) {
          break;
        }
        size = size < 126 ? size : Short.toUnsignedInt(in.getShort(at + 2));
        if (start + size > end) {
          break;
        }
        receive(bytes[at] & 0xF, bytes, start, start + size);
        at = start + size;
      }
      in.limit(end).position(at).compact();
    }

    void receive(int opcode, byte[] bytes, int start, int end) {
      if (opcode == 0x9) {
        frame(0xA, Arrays.copyOfRange(bytes, start, end));
        return;
      }
      int at = afterMark(bytes, start, end);
      if (at >= 0) {
        delivered++;
        long[] numbers = new long[2];
        for (int i = 0; i < 2; i++, at++) {
          for (; bytes[at] != ' '; at++) {
            numbers[i] = numbers[i] * 10 + bytes[at] - '0';
          }
        }
        if (flooding && numbers[0] == number) {
          chat(now);
        } else if (numbers[1] >= timedFrom) {
          delays.add(now - numbers[1]);
        }
        return;
      }
      String text = new String(bytes, start, end - start, UTF_8);
      if (opcode == 0x8 || text.contains("\"type\":\"error\"")) {
        throw new IllegalStateException("the server said " + text);
      }
      if (code == null) {
        code = CODE.matcher(text).results().map(found -> found.group(1)).findAny().orElse(null);
      }
    }
  }

  private static int afterMark(byte[] bytes, int start, int end) {
    for (int at = start + MARK.length; at <= end; at++) {
      if (bytes[at - 1] == '~'
          && Arrays.equals(bytes, at - MARK.length, at, MARK, 0, MARK.length)) {
        return at;
      }
    }
    return -1;
  }
}

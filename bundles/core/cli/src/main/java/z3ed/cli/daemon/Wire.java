package z3ed.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import jdk.net.ExtendedSocketOptions;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;

/// One connection from a launcher. Both ways it carries fields that end in NUL, which is what a
/// shell can write and read without starting another program.
final class Wire implements AutoCloseable {
  private static final int LONGEST_FIELD = 4 * RomBytes.MIB;

  private final Socket socket;
  private final InputStream in;

  /// How many bytes can be read without waiting.
  private int buffered;

  Wire(Socket socket) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    in = new BufferedInputStream(socket.getInputStream());
  }

  /// Whether the caller is the daemon's owner. Anyone else is told nothing, and not waited for.
  boolean admit(Address address) throws IOException {
    socket.setSoTimeout(5000);
    if (!Address.matches(field(address.hello().length()), address.hello())) {
      return false;
    }
    send(address.proof());
    boolean owner = Address.matches(field(address.key().length()), address.key());
    socket.setSoTimeout(0);
    return owner;
  }

  String field() throws IOException {
    return field(LONGEST_FIELD);
  }

  private String field(int longest) throws IOException {
    var field = new ByteArrayOutputStream();
    for (int next; (next = read()) != 0; field.write(next)) {
      if (next < 0 || field.size() == longest) {
        throw new EOFException("the request is cut short or too long");
      }
    }
    return field.toString(UTF_8);
  }

  /// A count, then that many fields.
  List<String> fields() throws IOException {
    var fields = new ArrayList<String>();
    for (int count = Integer.parseInt(field()); fields.size() < count; ) {
      fields.add(field());
    }
    return fields;
  }

  private int read() throws IOException {
    // A shell sends a request in several writes, and holds each back until the last is
    // acknowledged.
    // Left alone, the system would wait 40 ms to do that.
    if (buffered == 0) {
      if (socket.supportedOptions().contains(ExtendedSocketOptions.TCP_QUICKACK)) {
        socket.setOption(ExtendedSocketOptions.TCP_QUICKACK, true);
      }
      int first = in.read();
      buffered = in.available();
      return first;
    }
    buffered--;
    return in.read();
  }

  /// All that follows, as it comes.
  InputStream rest() {
    return in;
  }

  void send(String field) throws IOException {
    send(field, Bytes.EMPTY);
  }

  /// A field, and the bytes that it announces.
  synchronized void send(String field, Bytes payload) throws IOException {
    socket.getOutputStream().write(Bytes.utf8(field + "\0").concat(payload).toArray());
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}

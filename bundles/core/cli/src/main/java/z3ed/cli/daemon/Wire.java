package z3ed.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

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
final class Wire extends InputStream {
  private static final int LONGEST_FIELD = 4 * RomBytes.MIB;

  private final Socket socket;
  private final InputStream in;

  private final byte[] buffer = new byte[8192];
  private int at;
  private int filled;

  Wire(Socket socket) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    in = socket.getInputStream();
  }

  /// Whether the caller is the daemon's owner. Anyone else is told nothing, and not waited for.
  boolean admit(Address address) throws IOException {
    socket.setSoTimeout(5000);
    if (!Address.matches(field(address.hello().length()), address.hello())) {
      return false;
    }
    socket.getOutputStream().write(address.proof().getBytes(UTF_8));
    boolean owner = Address.matches(field(address.key().length()), address.key());
    socket.setSoTimeout(0);
    return owner;
  }

  String field() throws IOException {
    return field(LONGEST_FIELD);
  }

  /// A field that ends in a line feed, as a shell's `umask` prints it.
  String line() throws IOException {
    return upTo('\n', LONGEST_FIELD);
  }

  private String field(int longest) throws IOException {
    return upTo('\0', longest);
  }

  private String upTo(char last, int longest) throws IOException {
    var field = new ByteArrayOutputStream();
    do {
      int start = at;
      while (at < filled && buffer[at] != last) {
        at++;
      }
      field.write(buffer, start, at - start);
      if (at < filled && field.size() <= longest) {
        at++;
        return field.toString(UTF_8);
      }
    } while (field.size() <= longest && fill());
    throw new EOFException("the request is cut short or too long");
  }

  /// A count, then that many fields.
  List<String> fields() throws IOException {
    var fields = new ArrayList<String>();
    for (int count = Integer.parseInt(field()); fields.size() < count; ) {
      fields.add(field());
    }
    return fields;
  }

  /// False at the end of the stream.
  private boolean fill() throws IOException {
    // A shell sends a request in several writes, and holds each back until the last is
    // acknowledged. Left alone, the system would wait 40 ms to do that.
    if (socket.supportedOptions().contains(ExtendedSocketOptions.TCP_QUICKACK)) {
      socket.setOption(ExtendedSocketOptions.TCP_QUICKACK, true);
    }
    at = 0;
    filled = Math.max(0, in.read(buffer));
    return filled > 0;
  }

  /// Reads what follows the fields, as it comes.
  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (at == filled) {
      return in.read(into, offset, length);
    }
    int count = Math.min(length, filled - at);
    System.arraycopy(buffer, at, into, offset, count);
    at += count;
    return count;
  }

  @Override
  public int read() throws IOException {
    return at < filled ? buffer[at++] & 0xFF : in.read();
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

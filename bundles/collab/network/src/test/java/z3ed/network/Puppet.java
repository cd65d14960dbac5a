package z3ed.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Base64;
import z3ed.api.store.Json;

/// A server's end of one connection, which says whatever a test wants.
final class Puppet implements AutoCloseable {
  private final Socket socket;
  private final DataInputStream in;
  private final String head;

  Puppet(ServerSocket listener) throws IOException {
    socket = listener.accept();
    socket.setSoTimeout(listener.getSoTimeout());
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    var text = new StringBuilder();
    while (text.indexOf("\r\n\r\n") < 0) {
      text.append((char) in.readByte());
    }
    head = text.toString();
  }

  Puppet upgrade(String headers) throws Exception {
    String key = head.replaceFirst("(?s).*Sec-WebSocket-Key: (\\S+).*", "$1");
    byte[] proof =
        MessageDigest.getInstance("SHA-1")
            .digest((key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").getBytes(UTF_8));
    answer(
        "101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n%sSec-WebSocket-Accept: %s"
            .formatted(headers, Base64.getEncoder().encodeToString(proof)));
    return this;
  }

  void answer(String statusAndHeaders) throws IOException {
    write(("HTTP/1.1 " + statusAndHeaders + "\r\n\r\n").getBytes(UTF_8));
  }

  JsonNode read() throws IOException {
    in.readByte();
    int size = in.readByte() & 0x7F;
    size = size == 126 ? in.readUnsignedShort() : size;
    byte[] mask = in.readNBytes(4);
    byte[] text = in.readNBytes(size);
    for (int i = 0; i < size; i++) {
      text[i] = (byte) (text[i] ^ mask[i % 4]);
    }
    return Json.parse(new String(text, UTF_8), "a request");
  }

  /// `fields` has ' for ".
  void send(String type, String fields) throws IOException {
    send("{'type':'%s','payload':{%s}}".formatted(type, fields).replace('\'', '"'));
  }

  void send(String text) throws IOException {
    announce(text.length());
    write(text.getBytes(UTF_8));
  }

  /// Sends a close frame, and tells whether one comes back.
  boolean sayGoodbye() throws IOException {
    write(new byte[] {(byte) 0x88, 0});
    return in.read() == 0x88;
  }

  /// Begins a text frame.
  void announce(long size) throws IOException {
    write(ByteBuffer.allocate(10).putShort((short) 0x817F).putLong(size).array());
  }

  void write(byte[] bytes) throws IOException {
    socket.getOutputStream().write(bytes);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}

package z3ed.graphics.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import z3ed.api.Bytes;
import z3ed.api.UserError;

/// One part of a PNG file. ImageIO does not check their CRCs, so it would read a damaged file as
/// other pixels.
record PngChunk(String type, Bytes data) {
  static final Bytes SIGNATURE = Bytes.of(0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n');

  /// The length, the type and the CRC.
  private static final int OVERHEAD = 12;

  static List<PngChunk> split(Bytes file) {
    var chunks = new ArrayList<PngChunk>();
    ByteBuffer numbers = file.buffer();
    for (int at = SIGNATURE.size(); chunks.isEmpty() || !chunks.getLast().type().equals("IEND"); ) {
      int room = file.size() - at - OVERHEAD;
      int length = room < 0 ? -1 : numbers.getInt(at);
      if (length < 0 || length > room) {
        throw damaged("it is cut short");
      }
      var chunk = new PngChunk(file.slice(at + 4, 4).latin1(), file.slice(at + 8, length));
      if (chunk.crc() != numbers.getInt(at + 8 + length)) {
        throw damaged("the checksum of the chunk at byte %d is wrong".formatted(at));
      }
      chunks.add(chunk);
      at += OVERHEAD + length;
    }
    return chunks;
  }

  static Bytes join(List<PngChunk> chunks) {
    var file =
        ByteBuffer.allocate(
            SIGNATURE.size() + chunks.stream().mapToInt(c -> OVERHEAD + c.data().size()).sum());
    file.put(SIGNATURE.buffer());
    chunks.forEach(c ->
        file.putInt(c.data().size())
            .put(c.type().getBytes(ISO_8859_1))
            .put(c.data().buffer())
            .putInt(c.crc()));
    return Bytes.copyOf(file.array());
  }

  private int crc() {
    var crc = new CRC32();
    crc.update(type.getBytes(ISO_8859_1));
    crc.update(data.buffer());
    return (int) crc.getValue();
  }

  static UserError damaged(String how) {
    return new UserError("it is a damaged PNG file: " + how);
  }
}

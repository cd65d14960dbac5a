package z3ed.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import z3ed.api.Bytes;
import z3ed.testkit.Fixture;

/// A folder of files as a small zip, which owes nothing to z3ed's own formats.
///
/// Each entry is a list of pieces: a length and that many bytes, or a negative length and the
/// offset of that many bytes in the fixture. So a copy of the ROM takes no room.
///
/// @param blanks for what differs between machines, the blank that stands for it in names and
///   contents
record Keepsake(Map<String, String> blanks) {
  private static final int BLOCK = 32;

  /// A copy of the ROM is stored as it is, or in JSON as base64.
  private static final Bytes KNOWN =
      Fixture.ROM.concat(Bytes.copyOf(Base64.getEncoder().encode(Fixture.ROM.toArray())));

  void save(Path folder, Path file) throws IOException {
    String fixture = KNOWN.latin1();
    var blocks = new HashMap<String, Integer>();
    for (int at = 0; at + BLOCK <= fixture.length(); at += BLOCK) {
      blocks.putIfAbsent(fixture.substring(at, at + BLOCK), at);
    }
    try (var zip =
        new ZipOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW))) {
      for (Path each : Tree.files(folder)) {
        zip.putNextEntry(new ZipEntry(blanked(folder.relativize(each).toString())));
        zip.write(pieces(blanked(Desk.read(each).latin1()), fixture, blocks));
      }
    }
  }

  private static byte[] pieces(String content, String fixture, Map<String, Integer> blocks)
      throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    int done = 0;
    for (int at = 0; at + BLOCK <= content.length(); at = Math.max(at + 1, done)) {
      Integer from = blocks.get(content.substring(at, at + BLOCK));
      if (from != null) {
        int length = BLOCK;
        while (content.regionMatches(at + length, fixture, from + length, 1)) {
          length++;
        }
        out.writeInt(at - done);
        out.writeBytes(content.substring(done, at));
        out.writeInt(-length);
        out.writeInt(from);
        done = at + length;
      }
    }
    out.writeInt(content.length() - done);
    out.writeBytes(content.substring(done));
    return bytes.toByteArray();
  }

  void unpack(Path file, Path folder) throws IOException {
    try (var zip = new ZipInputStream(Files.newInputStream(file))) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        var in = new DataInputStream(new ByteArrayInputStream(zip.readAllBytes()));
        var content = new ByteArrayOutputStream();
        while (in.available() > 0) {
          int length = in.readInt();
          content.write(
              length < 0 ? KNOWN.slice(in.readInt(), -length).toArray() : in.readNBytes(length));
        }
        Path target = folder.resolve(filled(entry.getName()));
        Files.createDirectories(target.getParent());
        Files.writeString(target, filled(content.toString(ISO_8859_1)), ISO_8859_1);
      }
    }
  }

  private String blanked(String text) {
    return blanks.keySet().stream()
        .sorted(Comparator.comparingInt(String::length).reversed())
        .reduce(text, (rest, local) -> rest.replace(local, blanks.get(local)));
  }

  private String filled(String text) {
    return blanks.keySet().stream()
        .reduce(text, (rest, local) -> rest.replace(blanks.get(local), local));
  }
}

package z3ed.graphics.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;

/// A ZIP file of drawings.
public final class Archive {
  /// The most that an image or an archive may hold, packed or unpacked.
  public static final int LIMIT = 32 * RomBytes.MIB;

  private static final Bytes END_RECORD = Bytes.of('P', 'K', 5, 6);
  private static final int END_RECORD_SIZE = 22;

  private Archive() {}

  public static boolean is(Bytes file) {
    return file.has(0, Bytes.of('P', 'K', 3, 4)) || file.has(0, END_RECORD);
  }

  public static boolean isNamed(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  /// The same files give the same bytes.
  public static Bytes write(Map<String, Bytes> files) {
    var archive = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(archive)) {
      for (Map.Entry<String, Bytes> file : files.entrySet()) {
        var entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(file.getValue().toArray());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Bytes.copyOf(archive.toByteArray());
  }

  /// The files by their paths, without folders and what file managers hide in them.
  public static Map<String, Bytes> read(Bytes archive) {
    var files = new LinkedHashMap<String, Bytes>();
    int entries = 0;
    try (var zip = new ZipInputStream(new ByteArrayInputStream(archive.toArray()), ISO_8859_1)) {
      int room = LIMIT;
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; entries++) {
        byte[] content = zip.readNBytes(room + 1);
        room -= content.length;
        if (room < 0) {
          throw new UserError("it unpacks to more than the limit of " + Numbers.size(LIMIT));
        }
        String name = fileName(entry.getName());
        if (!name.matches("|\\..*|(?i:thumbs\\.db|desktop\\.ini)")
            && files.put(entry.getName(), Bytes.copyOf(content)) != null) {
          throw new UserError("it holds %s twice".formatted(Text.oneLine(entry.getName())));
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new UserError(
          UserError.Kind.FAILED, "it is a ZIP file that cannot be unpacked: " + e.getMessage(), e);
    }
    if (entries != listed(archive)) {
      throw new UserError("it is a ZIP file that is damaged or cut short");
    }
    return files;
  }

  public static String fileName(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  /// How many entries the archive's end says that it has. A stream just stops at the first that is
  /// missing.
  private static int listed(Bytes archive) {
    for (int at = archive.size() - END_RECORD_SIZE; at >= 0; at--) {
      if (archive.has(at, END_RECORD)) {
        return archive.u16(at + 10);
      }
    }
    return -1;
  }
}

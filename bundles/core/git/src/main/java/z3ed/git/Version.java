package z3ed.git;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.RomFile;

/// One version of a file that git asks about. It may be no ROM at all, and a driver that failed on
/// it would end the whole `git diff` or `git log`.
///
/// @param description what it is, in a few words
record Version(@Nullable RomFile rom, String description) {
  /// git's name for the side of a diff on which the file does not exist.
  private static final String ABSENT = "/dev/null";

  static Version of(String name, Invocation caller) {
    if (name.equals(ABSENT)) {
      return new Version(null, "no file");
    }
    Path file = caller.cwd().resolve(name);
    if (file.toFile().length() > RomFile.LIMIT) {
      return new Version(
          null, "a file of %s bytes, too large for a ROM".formatted(file.toFile().length()));
    }
    Bytes content = RomFile.content(file);
    RomFile rom = RomFile.recognise(content).orElse(null);
    return new Version(
        rom,
        "%s of %s (CRC-32 %s)"
            .formatted(
                rom == null ? "a file that is no LoROM cartridge," : "a ROM",
                Numbers.size(content.size()),
                content.crc32()));
  }
}

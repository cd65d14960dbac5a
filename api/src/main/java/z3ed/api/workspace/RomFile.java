package z3ed.api.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Header;

/// What a ROM's file holds.
///
/// @param copierHeader the 512 bytes that some files start with, or none; saving keeps them
public record RomFile(Bytes copierHeader, RomBytes bytes) {
  private static final int COPIER_HEADER = 512;

  /// The largest file: the largest image, and a copier header.
  public static final int LIMIT = RomBytes.LIMIT + COPIER_HEADER;

  /// Throws [UserError], saying what the file seems to be, if it is not a ROM.
  public static RomFile read(Path file) {
    return parse(content(file), file);
  }

  /// The bytes of a file that is meant to be a ROM, whatever they are.
  public static Bytes content(Path file) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new UserError(
          "%s is %s, not a ROM"
              .formatted(file, Files.isDirectory(file) ? "a folder" : "a device or pipe"));
    }
    if (file.toFile().length() > LIMIT) {
      throw new UserError(
          "%s is over the limit of %s for a ROM".formatted(file, Numbers.size(RomBytes.LIMIT)));
    }
    return Bytes.read(file, LIMIT);
  }

  /// Whether `file` holds a ROM. Its name counts too, as one with a damaged header can be mended.
  public static boolean isAt(Path file) {
    long size = file.toFile().length();
    return size > 0
        && (file.toString().matches("(?is).*\\.(sfc|smc)")
            || (size <= LIMIT && recognise(content(file)).isPresent()));
  }

  /// The refusal to write something else over a ROM.
  public static UserError notReplaced(Object name) {
    return UserError.usage("%s is a ROM, so it was not replaced".formatted(name))
        .hint("choose another name");
  }

  public static RomFile parse(Bytes content, Object name) {
    return recognise(content)
        .orElseThrow(
            () -> new UserError("%s is not a LoROM cartridge: %s".formatted(name, guess(content))));
  }

  /// The ROM in `content`, if it is one.
  public static Optional<RomFile> recognise(Bytes content) {
    return imageStart(content)
        .map(skip ->
            new RomFile(
                content.slice(0, skip), RomBytes.of(content.slice(skip, content.size() - skip))));
  }

  /// Where the image starts, if `content` is a ROM. The size tells of a copier header, but Hyrule
  /// Magic leaves odd sizes, so the other place is tried too.
  public static Optional<Integer> imageStart(Bytes content) {
    int likely = content.size() % 1024 == COPIER_HEADER ? COPIER_HEADER : 0;
    return Stream.of(likely, COPIER_HEADER - likely)
        .filter(skip -> hasHeader(content, skip + Header.START, 0x20))
        .findFirst();
  }

  /// Tests only what a game needs in order to run: hacks leave the title, size and checksum in any
  /// state. Bit 4 of the mapping is the speed.
  private static boolean hasHeader(Bytes content, int at, int mapping) {
    return content.size() >= at + 0x40
        && (content.u8(at + 0x15) & ~0x10) == mapping
        && content.u8(at + 0x18) <= 0x0A
        && content.u8(at + 0x19) <= 0x14
        && content.u16(at + 0x3C) >= 0x8000;
  }

  private static String guess(Bytes content) {
    String start = content.resized(5).latin1();
    if (content.size() == 0) {
      return "the file is empty";
    } else if (start.startsWith("PK\3\4") || start.startsWith("PK\5\6")) {
      return "it is a zip archive, so unpack it first";
    } else if (Stream.of("\37\213", "7z\274\257", "Rar!").anyMatch(start::startsWith)) {
      return "it is a compressed archive, so unpack it first";
    } else if (Stream.of("BPS1", "UPS1", "PATCH").anyMatch(start::startsWith)) {
      return "it is a patch, which has to be applied to one";
    } else if (RomBytes.of(content).isBlank(new Range(0, content.size()))) {
      return "it is %s of blank padding".formatted(Numbers.size(content.size()));
    } else if (content.size() < RomBytes.BANK) {
      return "at %s it is too small".formatted(Numbers.size(content.size()));
    } else if (hasHeader(content, 0xFFC0 + content.size() % 1024, 0x21)) {
      return "it is a HiROM cartridge, so another game";
    }
    return "it is %s of data with no SNES header".formatted(Numbers.size(content.size()));
  }

  public RomFile with(RomBytes edited) {
    return new RomFile(copierHeader, edited);
  }

  /// As on disk.
  public Bytes whole() {
    return copierHeader.size() == 0 ? bytes : copierHeader.concat(bytes);
  }
}

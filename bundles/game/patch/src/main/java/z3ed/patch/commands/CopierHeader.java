package z3ed.patch.commands;

import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.workspace.RomFile;
import z3ed.patch.Identity;

/// The 512 bytes that a patch's author may have had in front of their ROM.
final class CopierHeader {
  static final int SIZE = 512;
  static final Bytes BLANK = Bytes.EMPTY.resized(SIZE);

  private CopierHeader() {}

  static boolean isIn(int fileSize) {
    return fileSize % 1024 == SIZE;
  }

  /// `rom` as the file that has `identity`: bare, with its own header, or with one of the usual.
  static Optional<Bytes> fileOf(RomFile rom, Identity identity) {
    RomBytes image = rom.bytes();
    if (identity.size() != SIZE + image.size()) {
      return Optional.<Bytes>of(image).filter(identity::matches);
    }
    // Copiers count the image in blocks of 8 KiB, and the Super Wild Card adds its mark.
    Bytes blocks = Bytes.words(image.size() / 0x2000);
    return Stream.of(
            rom.copierHeader(), BLANK, blocks, blocks.resized(8).concat(Bytes.of(0xAA, 0xBB, 4)))
        .map(header -> header.resized(SIZE).concat(image))
        .filter(identity::matches)
        .findFirst();
  }

  /// What follows the first `size` bytes of `file`.
  static RomBytes strip(Bytes file, int size) {
    return RomBytes.of(size > file.size() ? Bytes.EMPTY : file.slice(size, file.size() - size));
  }
}

package z3ed.rom;

import java.util.Map;
import java.util.Optional;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.rom.Header;

/// Which build of the game an image is. Hacks change the title and even the region, so the test is
/// three instructions that each build has in its own place.
enum Layout {
  US("US"),
  JAPAN_1_0("Japanese 1.0"),
  JAPAN_LATER("Japanese 1.1 or 1.2"),
  TRANSLATED("European or Canadian"),
  UNKNOWN("unknown");

  private static final Map<Integer, String> REGIONS =
      Map.of(0, "Japan", 1, "USA", 2, "Europe", 6, "France", 9, "Germany", 0x0F, "Canada");

  /// The clean images that z3ed can name, by CRC32.
  private static final Map<String, String> CLEAN =
      Map.of("777aac2f", "US", "3322effc", "Japanese 1.0");

  final String title;

  Layout(String title) {
    this.title = title;
  }

  static Layout of(RomBytes rom) {
    var header = new Header(rom);
    // Nobody has checked whether these builds would pass the US test, so the header comes first.
    if (header.region() > 1 && REGIONS.containsKey(header.region())) {
      return TRANSLATED;
    } else if (header.region() == 0 && (header.revision() == 1 || header.revision() == 2)) {
      return JAPAN_LATER;
    } else if (rom.size() < RomBytes.MIB) {
      return UNKNOWN;
    } else if (hasLoaders(rom, 0x00678F, 0x01759D, 0x0176AB)) {
      return US;
    }
    return hasLoaders(rom, 0x0067CF, 0x017301, 0x01740F) ? JAPAN_1_0 : UNKNOWN;
  }

  /// The opcodes that load a sheet's bank, a map's pointer and a tile32.
  private static boolean hasLoaders(RomBytes rom, int sheet, int map, int tile32) {
    return rom.u8(sheet) == 0xB9 && rom.u8(map) == 0xBF && rom.u8(tile32) == 0xBF;
  }

  static String region(RomBytes rom) {
    int region = new Header(rom).region();
    return REGIONS.getOrDefault(region, Numbers.hex(region, 2));
  }

  /// The release that `rom` is an untouched copy of.
  static Optional<String> cleanRelease(RomBytes rom) {
    return cleanRelease(rom.size(), rom.crc32());
  }

  static Optional<String> cleanRelease(int size, String crc32) {
    return Optional.ofNullable(CLEAN.get(crc32)).filter(_ -> size == RomBytes.MIB);
  }
}

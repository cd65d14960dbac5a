package z3ed.rom;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import z3ed.api.RomBytes;
import z3ed.rom.layout.CustomOverworld;
import z3ed.rom.layout.HyruleMagic;
import z3ed.rom.layout.ZScream;

/// The signs that other editors leave in a US image.
enum Trait {
  HYRULE_MAGIC("saved by Hyrule Magic", HyruleMagic::hasSaved),
  TILE32_MOVED("expanded tile32 tables", rom -> (rom.u8(0x01772E) & 0x7F) != 0x04),
  TILE16_MOVED("ZScream tile16 table", ZScream::hasMovedTile16s),
  OVERLAYS_MOVED("ZScream event overlays", rom -> rom.u8(0x077676) == 0x6B),
  CUSTOM_OVERWORLD_1("ZSCustomOverworld 1", rom -> CustomOverworld.version(rom) == 1),
  CUSTOM_OVERWORLD_2("ZSCustomOverworld 2", rom -> CustomOverworld.version(rom) == 2),
  CUSTOM_OVERWORLD_3("ZSCustomOverworld 3", rom -> CustomOverworld.version(rom) == 3);

  final String title;

  @SuppressWarnings("ImmutableEnumChecker") // The lambdas capture nothing.
  private final Predicate<RomBytes> test;

  Trait(String title, Predicate<RomBytes> test) {
    this.title = title;
    this.test = test;
  }

  static List<Trait> of(RomBytes rom) {
    return Layout.of(rom) == Layout.US
        ? Stream.of(values()).filter(trait -> trait.test.test(rom)).toList()
        : List.of();
  }
}

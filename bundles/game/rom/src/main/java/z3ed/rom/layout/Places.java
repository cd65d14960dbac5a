package z3ed.rom.layout;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Rats;

/// Tells data that a hack has moved from the code, or other data, that a damaged operand or pointer
/// leads to. Each codec's [Decoded#checkPlaces] is made of these tests.
public final class Places {
  /// Where a hack can put data without losing any of the game: its padding, and expanded space.
  private static final Ranges SPARE =
      Ranges.of(
          new Range(0x0144C0, 0x014500),
          new Range(0x017F6E, 0x018000),
          new Range(0x01EB05, 0x01EBA0),
          new Range(0x026C1C, 0x026CC0),
          new Range(0x03F89D, 0x040000),
          new Range(0x067FB1, 0x068000),
          new Range(0x06AFDD, 0x06B080),
          new Range(0x076E21, 0x077400),
          new Range(0x077B64, 0x078000),
          new Range(0x07FE72, 0x080000),
          new Range(0x0C3FB5, 0x0C4000),
          new Range(0x0D5340, 0x0D5380),
          new Range(0x0D7430, 0x0D7500),
          new Range(0x0DB1E0, 0x0DB800),
          new Range(0x0DD1D8, 0x0DD218),
          new Range(0x0DFFC0, 0x0E0000),
          new Range(0x0E7F2A, 0x0E8000),
          new Range(0x0FFF4E, RomBytes.LIMIT));

  private Places() {}

  /// A table lies at its `home`, or clear of it. Then it must be plainly a copy of what is still
  /// there, or lie in spare room and read as such a table does.
  public static void checkTable(
      RomBytes rom, String name, Range place, Range home, BooleanSupplier makesSense) {
    if ((place.start() == home.start() && place.end() <= home.end()) || Rats.isOurs(rom, place)) {
      return;
    }
    boolean moved =
        !Ranges.of(home).overlaps(place)
            && !hasSlipped(rom, place)
            && (isCopy(rom, place, home)
                || (SPARE.contains(place) && !rom.isBlank(place) && makesSense.getAsBoolean()));
    if (!moved) {
      throw astray(name, place);
    }
  }

  /// For a table of pointers, which has made sense if all that it leads to could be read.
  public static void checkPointers(RomBytes rom, String name, Range place, int home) {
    checkTable(rom, "pointers to the " + name, place, Range.sized(home, place.size()), () -> true);
  }

  /// What pointers lead to lies in its `homes`, or in spare room.
  public static void checkBlocks(String name, Ranges stored, Ranges homes) {
    Ranges strays = stored.minus(homes).minus(SPARE);
    if (!strays.isEmpty()) {
      throw astray(name, strays.runs().getFirst());
    }
  }

  /// Whether three in four pass `test`: a table may have a few odd records.
  public static <T> boolean most(List<T> records, Predicate<T> test) {
    return 4 * records.stream().filter(test).count() >= 3L * records.size();
  }

  /// Whether it lies across a block that z3ed has tagged, which holds one table, from its start.
  private static boolean hasSlipped(RomBytes rom, Range place) {
    int before = place.start() - Rats.OVERHEAD;
    if (before < RomBytes.MIB || Rats.at(rom, before).isPresent()) {
      return false;
    }
    return IntStream.range(before / RomBytes.BANK * RomBytes.BANK, place.end())
        .mapToObj(at -> Rats.at(rom, at))
        .flatMap(Optional::stream)
        .anyMatch(tag -> tag.ours() && tag.block().end() > place.start());
  }

  /// Bytes that could be padding prove nothing.
  private static boolean isCopy(RomBytes rom, Range place, Range home) {
    int telling = 0;
    int same = 0;
    for (int i = 0; i < Math.min(place.size(), home.size()); i++) {
      int old = rom.u8(home.start() + i);
      if (old != 0 && old != 0xFF) {
        telling++;
        same += old == rom.u8(place.start() + i) ? 1 : 0;
      }
    }
    return same >= 8 && 2 * same > telling;
  }

  /// For a test of a codec's own.
  public static UserError astray(String name, Range place) {
    return new UserError(
        "a pointer or operand seems damaged: it takes %s for the %s, but that is code or other data"
            .formatted(place, name));
  }
}

package z3ed.overworld;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.testkit.Fixture;

/// The fixture as other editors would leave it.
public final class Hacks {
  public static final int WIDE = 0x40;
  public static final int TALL = 0x42;

  private Hacks() {}

  private static RomBytes copy(RomBytes rom, int from, int size, int to) {
    return rom.with(to, Fixture.ROM.slice(from, size));
  }

  /// With the tile16s at their new place, and the items as ZScream stores them: the other maps of a
  /// large area have an empty list.
  public static RomBytes savedByZScream() {
    RomBytes rom =
        copy(RomBytes.of(Fixture.ROM.resized(2 * RomBytes.MIB)), 0x078000, 8 * 3748, 0x1E8000)
            .with(0x017457, Bytes.of(0x00, 0x80, 0x3D))
            .with(0x017D28, Bytes.of(0x3D));
    for (int map = 0; map < 0x80; map++) {
      if (Fixture.expected("/areas/areas/" + map + "/parent").asInt() != map) {
        rom = rom.with(0x0DC2F9 + 2 * map, Bytes.words(0xC89A));
      }
    }
    return rom;
  }

  /// Only the backdrops and the sheets are switched on. Each area's sheets are the default, 1 to 8.
  public static RomBytes version2() {
    return savedByZScream()
        .with(0x140140, Bytes.of(0xFF, 0, 0, 0, 0, 2, 0, 0, 0xFF))
        .with(0x140480, Bytes.generate(8 * 160, _ -> 0xFF))
        .with(0x140980, Bytes.generate(24, i -> 1 + i % 8));
  }

  /// The Dark World is its own: all small but for one wide and one tall area. Each moved table has
  /// its old content, and the old place is spoilt.
  public static RomBytes version3() {
    IntUnaryOperator parent =
        map ->
            map < 0x40
                ? Fixture.ROM.u8(0x0125EC + map)
                : map == WIDE + 1 ? WIDE : map == TALL + 8 ? TALL : map;
    IntUnaryOperator size =
        map ->
            map < 0x40
                ? 1 - Fixture.ROM.u8(0x01788D + map)
                : parent.applyAsInt(map) == WIDE ? 2 : parent.applyAsInt(map) == TALL ? 3 : 0;
    RomBytes rom =
        version2()
            .with(0x140145, Bytes.of(3))
            .with(0x140998, Bytes.generate(160, parent))
            .with(0x01788D, Bytes.generate(160, size))
            .with(0x04C635, Bytes.generate(160, map -> map % 31))
            .with(0x016821, Bytes.generate(32, i -> 40 + i))
            .with(0x0166E1, Bytes.generate(64, i -> i % 20))
            .with(0x012784, Fixture.ROM.slice(0x0DC2F9, 256).concat(repeated(0xC89A, 32)))
            .with(0x0DC8B9, SnesAddress.of(0x012784).bytes())
            .with(0x012644, Fixture.ROM.slice(0x016DC5, 256).resized(320))
            .with(0x141438, repeated(0xCB41, 3 * 160));
    rom = copy(rom, 0x03F51D, 256, 0x1417F8);
    rom = copy(rom, 0x04C881, 128, 0x141438);
    rom = copy(rom, 0x04C901, 288, 0x141578);
    rom = copy(rom, 0x04CA21, 288, 0x1416B8);
    for (int stale : List.of(0x03F51D, 0x0DC2F9, 0x016DC5)) {
      rom = rom.with(stale, repeated(0x1234, 128));
    }
    return rom;
  }

  private static Bytes repeated(int word, int count) {
    return Bytes.words(IntStream.generate(() -> word).limit(count).toArray());
  }
}

package z3ed.dungeon;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import z3ed.api.RomBytes;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

/// The six rows of colours that a room's walls and floors are drawn in.
///
/// @param offset in bytes, from the first palette of `dungeon_main`
public record RoomColors(int offset) {
  private static final int PALETTE_SETS = 0x075460;
  private static final int PALETTE_OFFSETS = 0x0DEC4B;
  private static final int PALETTES = 0x0DD734;

  public static RoomColors of(RomBytes rom, RoomHeader header) {
    return new RoomColors(rom.u16(PALETTE_OFFSETS + rom.u8(PALETTE_SETS + 4 * header.palette())));
  }

  /// The game takes any offset, so a hack's palette need not be one of the twenty.
  public Optional<Key<Palette>> key() {
    PaletteGroup group = PaletteGroup.DUNGEON_MAIN;
    return group.keys().stream().filter(key -> 2 * group.colors() * key.id() == offset).findFirst();
  }

  public List<SnesColor> read(Rom rom) {
    return key()
        .map(key -> rom.get(key).colors())
        .orElseGet(() ->
            IntStream.range(0, PaletteGroup.DUNGEON_MAIN.colors())
                .mapToObj(i -> new SnesColor(rom.bytes().u16(PALETTES + offset + 2 * i)))
                .toList());
  }
}

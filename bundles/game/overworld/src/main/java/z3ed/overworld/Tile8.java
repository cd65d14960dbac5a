package z3ed.overworld;

import z3ed.api.Numbers;
import z3ed.api.rom.Id;
import z3ed.api.rom.Minor;

/// A tile of 8 x 8 pixels as a [Tile16] places it. The console's word is `vhpPPPtttttttttt`.
///
/// @param palette its row of colours
/// @param priority whether it is in front of sprites
public record Tile8(
    @Id(digits = 3) int tile,
    int palette,
    @Minor boolean flipX,
    @Minor boolean flipY,
    @Minor boolean priority) {
  public Tile8 {
    Numbers.within("a tile", tile, 0, 0x3FF);
    Numbers.within("a tile's palette", palette, 0, 7);
  }

  public static Tile8 of(int word) {
    return new Tile8(
        word & 0x3FF,
        (word >> 10) & 7,
        (word & 0x4000) != 0,
        (word & 0x8000) != 0,
        (word & 0x2000) != 0);
  }

  public int word() {
    return tile
        | (palette << 10)
        | (priority ? 0x2000 : 0)
        | (flipX ? 0x4000 : 0)
        | (flipY ? 0x8000 : 0);
  }
}

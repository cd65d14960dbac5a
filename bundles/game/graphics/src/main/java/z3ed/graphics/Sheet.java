package z3ed.graphics;

import z3ed.api.Bytes;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Pixels;

/// One of the game's 223 graphics sheets, 16 tiles of 8 x 8 pixels to a row. A pixel is an index
/// into a row of colours, and 0 is transparent.
@SuppliedBy("graphics")
public record Sheet(@Pixels Grid pixels) {
  public static final int COUNT = 223;
  public static final int WIDTH = 128;

  /// What the game draws with a sheet.
  public enum Use {
    BACKGROUND,
    SPRITE,
    /// The menus and the HUD.
    MENU;

    public static Use of(int id) {
      return bitsPerPixel(id) == 2 ? MENU : id < 0x73 ? BACKGROUND : SPRITE;
    }
  }

  public static Key<Sheet> key(int id) {
    return Key.numbered("graphics/sheet", id, 2, Sheet.class);
  }

  /// Nothing in the ROM records a sheet's depth: it follows from its number.
  public static int bitsPerPixel(int id) {
    return id == 0x71 || id == 0x72 || id >= 0xDA ? 2 : 3;
  }

  /// The others are stored as the console reads them, and never move.
  public static boolean isCompressed(int id) {
    return id < 0x73 || id > 0x7E;
  }

  public static int height(int id) {
    return bitsPerPixel(id) == 2 ? 64 : 32;
  }

  /// The pixel at (x, y) of a tile.
  public int pixel(int tile, int x, int y) {
    return pixels.get(tile % 16 * 8 + x, tile / 16 * 8 + y);
  }

  /// Reads the console's bit planes.
  public static Sheet fromPlanar(Bytes planar, int bitsPerPixel) {
    return new Sheet(Planar.decode(planar, bitsPerPixel));
  }

  public Bytes planar(int bitsPerPixel) {
    return Planar.encode(pixels, bitsPerPixel);
  }
}

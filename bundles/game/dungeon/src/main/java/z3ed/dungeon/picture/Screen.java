package z3ed.dungeon.picture;

import java.util.Arrays;
import java.util.List;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomColors;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.shape.Layers;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

/// Turns a room's layers into pixels, as the console does, but for the priority of single tiles.
final class Screen {
  static final int SIDE = 8 * Room.SIDE;

  private static final int CLEAR = -1;
  private static final int LOWER_HIDDEN = 0;
  private static final int LOWER_IN_FRONT = 3;
  private static final int TRANSLUCENT = 4;
  private static final int PLAIN = 6;
  private static final int ADDITIVE = 7;

  private final byte[] characters;
  private final int[] colors = new int[128];
  private final int mode;

  /// With `seeThrough`, the lower layer shows under the upper whatever the room's mode.
  Screen(Rom rom, RoomHeader header, byte[] characters, boolean seeThrough) {
    this.characters = characters;
    mode = seeThrough ? PLAIN : header.layerMode();
    List<SnesColor> main = RoomColors.of(rom.bytes(), header).read(rom);
    List<SnesColor> hud = rom.get(PaletteGroup.HUD.key(0)).colors();
    for (int i = 0; i < colors.length; i++) {
      if (i % 16 == 0) {
        colors[i] = CLEAR;
      } else if (i < hud.size()) {
        colors[i] = hud.get(i).rgb();
      } else {
        colors[i] = main.get(15 * (i / 16 - 2) + i % 16 - 1).rgb();
      }
    }
  }

  Picture show(Layers layers) {
    var picture = new Picture(SIDE, SIDE, 0);
    var upper = new int[SIDE];
    var lower = new int[SIDE];
    for (int y = 0; y < SIDE; y++) {
      scan(layers, false, y, upper);
      scan(layers, true, y, lower);
      for (int x = 0; x < SIDE; x++) {
        // The backdrop is black.
        upper[x] = Math.max(0, mix(upper[x], lower[x]));
      }
      picture.setRow(0, y, upper, 0, SIDE);
    }
    return picture;
  }

  private void scan(Layers layers, boolean lower, int y, int[] line) {
    for (int tile = 0; tile < Room.SIDE; tile++) {
      if (!layers.isDrawn(lower, tile, y / 8)) {
        Arrays.fill(line, 8 * tile, 8 * tile + 8, CLEAR);
        continue;
      }
      int word = layers.word(lower, tile, y / 8);
      int flipX = (word & Layers.FLIP_X) != 0 ? 7 : 0;
      int flipY = (word & Layers.FLIP_Y) != 0 ? 7 : 0;
      int pixels = 64 * (word & Layers.CHARACTER) + 8 * ((y % 8) ^ flipY);
      int row = 16 * ((word >> 10) & 7);
      for (int x = 0; x < 8; x++) {
        line[8 * tile + x] = colors[row + characters[pixels + (x ^ flipX)]];
      }
    }
  }

  private int mix(int upper, int lower) {
    if (mode == LOWER_HIDDEN || lower == CLEAR) {
      return upper;
    }
    if (mode == LOWER_IN_FRONT || upper == CLEAR) {
      return lower;
    }
    return mode == TRANSLUCENT
        ? sum(upper, lower, 1)
        : mode == ADDITIVE ? sum(upper, lower, 0) : upper;
  }

  /// In the console's five bits to a part, and halved if `shift` is 1.
  private static int sum(int first, int second, int shift) {
    int rgb = 0;
    for (int at = 0; at < 24; at += 8) {
      int part = Math.min(31, (((first >> (at + 3)) & 31) + ((second >> (at + 3)) & 31)) >> shift);
      rgb |= (8 * part + part / 4) << at;
    }
    return rgb;
  }
}

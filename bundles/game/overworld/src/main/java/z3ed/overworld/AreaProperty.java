package z3ed.overworld;

import java.util.Locale;

/// The components of [AreaProperties] that are numbers in a table.
public enum AreaProperty {
  GRAPHICS(1, 82),
  PALETTE(1, 31),
  SIGN(2, 0x10000),
  MUSIC(1, 0x100),
  SPRITE_GRAPHICS(1, 144),
  SPRITE_PALETTE(1, 20),
  BACKDROP(2, 0x10000),
  MAIN_PALETTE(1, 6),
  MOSAIC(1, 16),
  ANIMATED_SHEET(1, 0x100),
  SECOND_LAYER(2, 0x100),
  SHEETS(1, 0x100);

  private final int bytes;
  private final int choices;

  AreaProperty(int bytes, int choices) {
    this.bytes = bytes;
    this.choices = choices;
  }

  /// The size of one number in the ROM.
  public int bytes() {
    return bytes;
  }

  /// How many numbers mean something to the game as it comes.
  public int choices() {
    return choices;
  }

  /// Whether its table is one that ZSCustomOverworld adds.
  public boolean isCustom() {
    return compareTo(BACKDROP) >= 0;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}

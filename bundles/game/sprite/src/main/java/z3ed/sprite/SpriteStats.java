package z3ed.sprite;

import z3ed.api.Numbers;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Key;

/// The values that the game copies into a new sprite. Its own code may override them.
///
/// @param damage the class of damage that touching it does
/// @param palette which of the eight rows of sprite colours it uses
/// @param damageFlags the other bits of the damage byte, in place
/// @param lookFlags the other bits of the byte that holds the palette, in place
@SuppliedBy("sprite")
public record SpriteStats(int health, int damage, int palette, int damageFlags, int lookFlags) {
  public static final int COUNT = 243;

  public SpriteStats {
    Numbers.within("health", health, 0, 255);
    Numbers.within("damage", damage, 0, 15);
    Numbers.within("a sprite's palette", palette, 0, 7);
    if ((damageFlags & ~0xF0) != 0 || (lookFlags & ~0xF1) != 0) {
      throw new IllegalArgumentException("flags overlap the damage or palette");
    }
  }

  /// Throws a usage error if there is no such sprite.
  public static Key<SpriteStats> key(int id) {
    return Key.numbered(
        "sprite", Numbers.within("a sprite", id, 0, COUNT - 1), 2, SpriteStats.class);
  }
}

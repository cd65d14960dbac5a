package z3ed.sprite;

import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.rom.Id;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;

/// A sprite that stands somewhere, in 16-pixel tiles from the top left of its room or area. All but
/// `id`, `x` and `y` are for rooms alone.
///
/// @param lower whether it is on the lower layer
/// @param overlord whether it is a spawner or trap, which have ids of their own
/// @param drop the key that it leaves
public record Sprite(
    @Id(value = "sprite", or = "overlord") int id,
    @Location int x,
    @Location int y,
    @Minor @Location boolean lower,
    @Minor int subtype,
    @Minor boolean overlord,
    @Minor @Nullable Drop drop) {
  public enum Drop {
    SMALL_KEY,
    BIG_KEY
  }

  public Sprite {
    Numbers.within("a sprite", id, 0, 0xFF);
    Numbers.within("a sprite's x", x, 0, 0xFF);
    Numbers.within("a sprite's y", y, 0, 0xFE);
    Numbers.within("a sprite's subtype", subtype, 0, 31);
  }

  /// A plain one.
  public Sprite(int id, int x, int y) {
    this(id, x, y, false, 0, false, null);
  }

  public Sprite at(int newX, int newY) {
    return new Sprite(id, newX, newY, lower, subtype, overlord, drop);
  }

  public Sprite dropping(@Nullable Drop key) {
    return new Sprite(id, x, y, lower, subtype, overlord, key);
  }

  /// Its type in [Names].
  public String nameType() {
    return overlord ? "overlord" : "sprite";
  }
}

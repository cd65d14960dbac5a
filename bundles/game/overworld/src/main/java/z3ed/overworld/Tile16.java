package z3ed.overworld;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Id;
import z3ed.api.rom.Key;
import z3ed.api.rom.Minor;

/// Four tiles of 8 x 8 pixels.
///
/// @param type what it is to sprites, such as a wall or water; null past the end of that table.
///   Link goes by the types of the four tiles instead
@SuppliedBy("overworld")
public record Tile16(
    Tile8 topLeft,
    Tile8 topRight,
    Tile8 bottomLeft,
    Tile8 bottomRight,
    @Minor @Id @Nullable Integer type) {
  public Tile16 {
    Numbers.within("a tile16's type", requireNonNullElse(type, 0), 0, 0xFF);
  }

  /// Open ground, from the console's words.
  public Tile16(int topLeft, int topRight, int bottomLeft, int bottomRight) {
    this(Tile8.of(topLeft), Tile8.of(topRight), Tile8.of(bottomLeft), Tile8.of(bottomRight), 0);
  }

  public static Key<Tile16> key(int id) {
    return Key.numbered("overworld/tile16", id, 3, Tile16.class);
  }

  /// From four `corners` in reading order.
  public static Tile16 of(List<Tile8> corners, @Nullable Integer type) {
    return new Tile16(corners.get(0), corners.get(1), corners.get(2), corners.get(3), type);
  }

  /// In reading order.
  public List<Tile8> corners() {
    return List.of(topLeft, topRight, bottomLeft, bottomRight);
  }

  /// In reading order.
  public List<Integer> words() {
    return corners().stream().map(Tile8::word).toList();
  }
}

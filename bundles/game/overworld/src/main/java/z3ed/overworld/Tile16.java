package z3ed.overworld;

import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Key;

/// Four tiles of 8 x 8 pixels. Each is a word, `vhpPPPtttttttttt`: flips, priority over sprites,
/// palette row and tile number.
@SuppliedBy("overworld")
public record Tile16(int topLeft, int topRight, int bottomLeft, int bottomRight) {
  public Tile16 {
    Numbers.within("a tile word", topLeft | topRight | bottomLeft | bottomRight, 0, 0xFFFF);
  }

  public static Key<Tile16> key(int id) {
    return Key.numbered("overworld/tile16", id, 3, Tile16.class);
  }

  /// In reading order.
  public List<Integer> words() {
    return List.of(topLeft, topRight, bottomLeft, bottomRight);
  }
}

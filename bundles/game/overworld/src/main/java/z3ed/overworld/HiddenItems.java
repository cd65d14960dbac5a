package z3ed.overworld;

import java.util.List;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Key;

/// All that is hidden in one [Area].
@SuppliedBy("overworld")
public record HiddenItems(List<HiddenItem> items) {
  public HiddenItems {
    items = List.copyOf(items);
  }

  public static Key<HiddenItems> key(int parent) {
    return Key.numbered("overworld/items", parent, 2, HiddenItems.class);
  }

  /// The walls to bomb. The game can remember only one as open.
  public List<HiddenItem> walls() {
    return items.stream().filter(item -> item.id() == HiddenItem.BOMB_WALL).toList();
  }
}

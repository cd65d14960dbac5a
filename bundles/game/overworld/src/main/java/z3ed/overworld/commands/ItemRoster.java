package z3ed.overworld.commands;

import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.overworld.HiddenItem;
import z3ed.overworld.HiddenItems;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;

/// The hidden items.
final class ItemRoster extends Roster<HiddenItem> {
  ItemRoster(Transaction tx, Call call) {
    super(tx, call, Kind.ITEM);
  }

  @Override
  List<HiddenItem> get(int area) {
    return tx.get(HiddenItems.key(area)).items();
  }

  @Override
  void put(int area, List<HiddenItem> items) {
    Key<HiddenItems> key = HiddenItems.key(area);
    var list = new HiddenItems(items);
    if (list.walls().size() > Math.max(1, tx.get(key).walls().size())) {
      throw new UserError(
              "area %s has a wall to bomb already, and the game remembers only one as open"
                  .formatted(Numbers.hex(area, 2)))
          .hint("`z3ed overworld move-item` moves the one that is there");
    }
    tx.put(key, list);
  }

  @Override
  List<Feature> features(int area) {
    return Feature.of(area, tx.get(HiddenItems.key(area)));
  }

  @Override
  HiddenItem at(HiddenItem item, int x, int y) {
    return item.at(x, y);
  }

  @Override
  HiddenItem as(HiddenItem item, int id) {
    return new HiddenItem(id, item.x(), item.y(), item.spareBits());
  }

  @Override
  String when() {
    return "";
  }
}

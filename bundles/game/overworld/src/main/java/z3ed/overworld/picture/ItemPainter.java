package z3ed.overworld.picture;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.HiddenItems;
import z3ed.overworld.feature.Feature;

/// Marks an area's hidden items on its picture.
@Service(Illustrator.class)
public final class ItemPainter implements Illustrator<HiddenItems> {
  @Override
  public Class<HiddenItems> type() {
    return HiddenItems.class;
  }

  @Override
  public Picture draw(Rom rom, Key<HiddenItems> key) {
    return Marks.onArea(rom, key.id(), Feature.of(key.id(), rom.get(key)));
  }

  @Override
  public List<Box> differences(Key<HiddenItems> key, HiddenItems before, HiddenItems after) {
    return Marks.differences(Feature.of(key.id(), before), Feature.of(key.id(), after));
  }
}

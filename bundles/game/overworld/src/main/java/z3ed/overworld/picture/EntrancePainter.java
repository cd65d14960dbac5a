package z3ed.overworld.picture;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.Entrance;
import z3ed.overworld.feature.Feature;

/// Marks an entrance or a hole on the picture of its area.
@Service(Illustrator.class)
public final class EntrancePainter implements Illustrator<Entrance> {
  @Override
  public Class<Entrance> type() {
    return Entrance.class;
  }

  @Override
  public Picture draw(Rom rom, Key<Entrance> key) {
    return Marks.of(rom, Feature.of(key, rom.get(key)));
  }

  @Override
  public List<Box> differences(Key<Entrance> key, Entrance before, Entrance after) {
    return Marks.differences(List.of(Feature.of(key, before)), List.of(Feature.of(key, after)));
  }
}

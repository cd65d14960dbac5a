package z3ed.overworld.picture;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.Exit;
import z3ed.overworld.feature.Feature;

/// Marks an exit or a transport on the picture of its area.
@Service(Illustrator.class)
public final class ExitPainter implements Illustrator<Exit> {
  @Override
  public Class<Exit> type() {
    return Exit.class;
  }

  @Override
  public Picture draw(Rom rom, Key<Exit> key) {
    return Marks.of(rom, Feature.of(key, rom.get(key)));
  }

  @Override
  public List<Box> differences(Key<Exit> key, Exit before, Exit after) {
    return Marks.differences(List.of(Feature.of(key, before)), List.of(Feature.of(key, after)));
  }
}

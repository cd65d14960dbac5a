package z3ed.overworld.picture;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.AreaProperties;

/// Draws an area with its graphics and palettes.
@Service(Illustrator.class)
public final class AreaPainter implements Illustrator<AreaProperties> {
  @Override
  public Class<AreaProperties> type() {
    return AreaProperties.class;
  }

  @Override
  public boolean draws(Key<AreaProperties> key) {
    return key.id() != AreaProperties.UNDER_THE_BRIDGE;
  }

  @Override
  public Picture draw(Rom rom, Key<AreaProperties> key) {
    return Marks.onArea(rom, key.id(), List.of());
  }

  /// A property has no place of its own.
  @Override
  public List<Box> differences(
      Key<AreaProperties> key, AreaProperties before, AreaProperties after) {
    return List.of();
  }
}

package z3ed.overworld.picture;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.feature.Feature;
import z3ed.sprite.SpriteList;

/// Marks an area's sprites on its picture.
@Service(Illustrator.class)
public final class SpritePainter implements Illustrator<SpriteList> {
  @Override
  public Class<SpriteList> type() {
    return SpriteList.class;
  }

  @Override
  public boolean draws(Key<SpriteList> key) {
    return SpriteList.stateOf(key).isPresent();
  }

  @Override
  public Picture draw(Rom rom, Key<SpriteList> key) {
    return Marks.onArea(rom, key.id(), Feature.of(key.id(), rom.get(key)));
  }

  @Override
  public List<Box> differences(Key<SpriteList> key, SpriteList before, SpriteList after) {
    return Marks.differences(Feature.of(key.id(), before), Feature.of(key.id(), after));
  }
}

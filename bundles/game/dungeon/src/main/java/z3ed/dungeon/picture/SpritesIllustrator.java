package z3ed.dungeon.picture;

import java.util.List;
import z3ed.api.Names;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.sprite.SpriteList;

/// Shows a change to a room's sprites, as marks on the room.
@Service(Illustrator.class)
public final class SpritesIllustrator implements Illustrator<SpriteList> {
  @Override
  public Class<SpriteList> type() {
    return SpriteList.class;
  }

  @Override
  public boolean draws(Key<SpriteList> key) {
    return SpriteList.stateOf(key).isEmpty();
  }

  @Override
  public Picture draw(Rom rom, Key<SpriteList> key) {
    Picture picture = RoomIllustrator.plain(rom, key.id());
    new Marks(Names.NONE).sprites(rom.get(key).sprites()).drawOn(picture);
    return picture;
  }

  @Override
  public List<Box> differences(Key<SpriteList> key, SpriteList before, SpriteList after) {
    return RoomIllustrator.inPixels(
        RoomIllustrator.inOnlyOne(before.sprites(), after.sprites()).map(Occupancy::square));
  }
}

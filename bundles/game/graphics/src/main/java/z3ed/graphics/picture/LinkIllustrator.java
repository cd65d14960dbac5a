package z3ed.graphics.picture;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.graphics.LinkSprite;

@Service(Illustrator.class)
public final class LinkIllustrator implements Illustrator<LinkSprite> {
  @Override
  public Class<LinkSprite> type() {
    return LinkSprite.class;
  }

  @Override
  public Picture draw(Rom rom, Key<LinkSprite> key) {
    return Painter.draw(rom, new Drawing.OfLink());
  }

  @Override
  public List<Box> differences(Key<LinkSprite> key, LinkSprite before, LinkSprite after) {
    return Painter.differingTiles(before.pixels(), after.pixels());
  }
}

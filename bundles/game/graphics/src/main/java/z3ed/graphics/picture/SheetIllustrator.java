package z3ed.graphics.picture;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.graphics.Sheet;

@Service(Illustrator.class)
public final class SheetIllustrator implements Illustrator<Sheet> {
  @Override
  public Class<Sheet> type() {
    return Sheet.class;
  }

  @Override
  public Picture draw(Rom rom, Key<Sheet> key) {
    return Painter.draw(rom, new Drawing.OfSheet(key.id()));
  }

  @Override
  public List<Box> differences(Key<Sheet> key, Sheet before, Sheet after) {
    return Painter.differingTiles(before.pixels(), after.pixels());
  }
}

package z3ed.graphics.codec;

import java.util.List;
import java.util.SortedMap;
import z3ed.api.Names;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.graphics.LinkSprite;
import z3ed.graphics.Planar;

@Service(RomCodec.class)
public final class LinkCodec implements RomCodec<LinkSprite> {
  @Override
  public String name() {
    return "tiles of " + LinkSprite.TITLE;
  }

  @Override
  public Class<LinkSprite> type() {
    return LinkSprite.class;
  }

  @Override
  public String title(Key<LinkSprite> key, Names names) {
    return LinkSprite.TITLE;
  }

  @Override
  public Decoded<LinkSprite> open(RomBytes rom) {
    return new Tiles(rom);
  }

  private record Tiles(RomBytes rom) implements Decoded<LinkSprite> {
    @Override
    public List<Key<LinkSprite>> keys() {
      return List.of(LinkSprite.KEY);
    }

    @Override
    public LinkSprite read(Key<LinkSprite> key) {
      require(key);
      return new LinkSprite(Planar.decode(rom.slice(LinkSprite.PLACE), LinkSprite.BITS_PER_PIXEL));
    }

    @Override
    public Ranges claims() {
      return Ranges.of(SheetTable.within(rom, LinkSprite.PLACE));
    }

    @Override
    public void write(SortedMap<Key<LinkSprite>, LinkSprite> changed, RomWriter out) {
      changed.forEach((key, link) -> {
        require(key);
        out.write(
            LinkSprite.PLACE.start(),
            Planar.encodeExactly(
                LinkSprite.TITLE, link.pixels(), LinkSprite.HEIGHT, LinkSprite.BITS_PER_PIXEL));
      });
    }

    private static void require(Key<LinkSprite> key) {
      if (!key.equals(LinkSprite.KEY)) {
        throw UserError.usage("there is no entry " + key);
      }
    }

    @Override
    public List<Finding> checkAll() {
      return List.of();
    }
  }
}

package z3ed.graphics.picture;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.graphics.LinkSprite;
import z3ed.graphics.Sheet;

/// A sheet or Link's sprite, for code that treats them alike.
public sealed interface Drawing {
  String LINK = "link";

  static List<Drawing> all() {
    return Stream.<Drawing>concat(
            IntStream.range(0, Sheet.COUNT).mapToObj(OfSheet::new), Stream.of(new OfLink()))
        .toList();
  }

  /// Reads a sheet's number or label, or `link`.
  static Drawing parse(String text, Names names) {
    return text.equalsIgnoreCase(LINK) ? new OfLink() : new OfSheet(names.id("graphics", text));
  }

  Key<?> key();

  int bitsPerPixel();

  int height();

  Grid get(Rom rom);

  void put(Transaction tx, Grid pixels);

  /// What [#parse] reads.
  String word();

  String title();

  /// How many values a pixel can have.
  default int values() {
    return 1 << bitsPerPixel();
  }

  record OfSheet(int id) implements Drawing {
    public OfSheet {
      Numbers.within("a sheet", id, 0, Sheet.COUNT - 1);
    }

    @Override
    public Key<Sheet> key() {
      return Sheet.key(id);
    }

    @Override
    public int bitsPerPixel() {
      return Sheet.bitsPerPixel(id);
    }

    @Override
    public int height() {
      return Sheet.height(id);
    }

    @Override
    public Grid get(Rom rom) {
      return rom.get(Sheet.key(id)).pixels();
    }

    @Override
    public void put(Transaction tx, Grid pixels) {
      tx.put(Sheet.key(id), new Sheet(pixels));
    }

    @Override
    public String word() {
      return Numbers.hex(id, 2);
    }

    @Override
    public String title() {
      return "sheet " + word();
    }
  }

  record OfLink() implements Drawing {
    @Override
    public Key<LinkSprite> key() {
      return LinkSprite.KEY;
    }

    @Override
    public int bitsPerPixel() {
      return LinkSprite.BITS_PER_PIXEL;
    }

    @Override
    public int height() {
      return LinkSprite.HEIGHT;
    }

    @Override
    public Grid get(Rom rom) {
      return rom.get(LinkSprite.KEY).pixels();
    }

    @Override
    public void put(Transaction tx, Grid pixels) {
      tx.put(LinkSprite.KEY, new LinkSprite(pixels));
    }

    @Override
    public String word() {
      return LINK;
    }

    @Override
    public String title() {
      return LinkSprite.TITLE;
    }
  }
}

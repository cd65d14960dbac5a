package z3ed.graphics.file;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.graphics.LinkSprite;
import z3ed.graphics.Planar;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

/// The randomizers' file for Link's sprite, with the colours that go with it.
///
/// @param armors the green, blue and red mail and the bunny, or none
/// @param gloves the two gloves, or none
public record Zspr(
    LinkSprite link, List<List<SnesColor>> armors, List<SnesColor> gloves, boolean checksumOk) {
  private static final int HEADER = 29;
  private static final int PLAYER = 1;
  private static final int ROW = 15;
  private static final int ARMOR_COLORS = 4 * ROW;

  public static boolean is(Bytes file) {
    return file.has(0, Bytes.utf8("ZSPR"));
  }

  public static Zspr read(Bytes file) {
    Bytes header = part(file, 0, HEADER);
    if (header.u8(4) != 1
        || header.u16(21) != PLAYER
        || header.u16(13) != LinkSprite.PLACE.size()) {
      throw new UserError("it is a ZSPR file, but not a player's sprite of version 1");
    }
    ByteBuffer numbers = header.buffer().order(ByteOrder.LITTLE_ENDIAN);
    Bytes pixels = part(file, numbers.getInt(9), header.u16(13));
    Bytes palette = part(file, numbers.getInt(15), header.u16(19));
    if (!Set.of(0, 2 * ARMOR_COLORS, 2 * ARMOR_COLORS + 4).contains(palette.size())) {
      throw new UserError(
          "it is a ZSPR file whose palette has %d bytes, not 120 or 124".formatted(palette.size()));
    }
    List<SnesColor> colors =
        IntStream.range(0, palette.size() / 2)
            .mapToObj(i -> new SnesColor(palette.u16(2 * i) & 0x7FFF))
            .toList();
    List<SnesColor> gloves = colors.stream().skip(ARMOR_COLORS).toList();
    return new Zspr(
        new LinkSprite(Planar.decode(pixels, LinkSprite.BITS_PER_PIXEL)),
        IntStream.range(0, colors.size() / ROW)
            .mapToObj(i -> colors.subList(ROW * i, ROW * (i + 1)))
            .toList(),
        // Two blacks mean that the sprite has no gloves of its own.
        gloves.stream().allMatch(color -> color.word() == 0) ? List.of() : gloves,
        (file.sum(new Range(0, file.size())) & 0xFFFF) == header.u16(5));
  }

  private static Bytes part(Bytes file, int offset, int size) {
    if (offset < 0 || offset > file.size() - size) {
      throw new UserError("it is a ZSPR file that is damaged or cut short");
    }
    return file.slice(offset, size);
  }

  public void putIn(Transaction tx) {
    tx.put(LinkSprite.KEY, link);
    for (int id = 0; id < armors.size(); id++) {
      paint(tx, PaletteGroup.ARMORS.key(id), armors.get(id));
    }
    for (int id = 0; id < gloves.size(); id++) {
      paint(tx, PaletteGroup.GLOVES.key(id), List.of(gloves.get(id)));
    }
  }

  private static void paint(Transaction tx, Key<Palette> key, List<SnesColor> colors) {
    tx.put(key, tx.get(key).map((i, old) -> colors.get(i).over(old)));
  }
}

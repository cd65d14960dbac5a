package z3ed.message.codec;

import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.graphics.Sheet;
import z3ed.message.Font;
import z3ed.message.Ruler;

/// The font: two tiles of two bits a pixel for each glyph, and the table of widths.
@Service(RomCodec.class)
public final class FontCodec implements RomCodec<Font> {
  private static final Range TILES = Range.sized(0x070000, 0x1000);
  private static final Range WIDTHS = Range.sized(0x074ADF, Font.WIDTHS);
  private static final int DEPTH = 2;

  /// Reads only the widths.
  static Ruler ruler(RomBytes rom) {
    return new Ruler(rom.slice(WIDTHS)::u8);
  }

  @Override
  public String name() {
    return "glyphs of the font";
  }

  @Override
  public Class<Font> type() {
    return Font.class;
  }

  @Override
  public String title(Key<Font> key, Names names) {
    return "font";
  }

  @Override
  public Decoded<Font> open(RomBytes rom) {
    return new Glyphs(rom);
  }

  private record Glyphs(RomBytes rom) implements Decoded<Font> {
    @Override
    public List<Key<Font>> keys() {
      return List.of(Font.KEY);
    }

    private static void require(Key<Font> key) {
      if (!key.equals(Font.KEY)) {
        throw UserError.usage("there is no %s, only %s".formatted(key, Font.KEY));
      }
    }

    @Override
    public Font read(Key<Font> key) {
      require(key);
      return new Font(
          IntStream.range(WIDTHS.start(), WIDTHS.end()).mapToObj(rom::u8).toList(),
          Sheet.fromPlanar(rom.slice(TILES), DEPTH).pixels());
    }

    @Override
    public Ranges claims() {
      return Ranges.of(TILES, WIDTHS);
    }

    @Override
    public void write(SortedMap<Key<Font>, Font> changed, RomWriter out) {
      changed.forEach((key, font) -> {
        require(key);
        out.write(TILES.start(), new Sheet(font.pixels()).planar(DEPTH));
        out.write(WIDTHS.start(), Bytes.generate(Font.WIDTHS, font.widths()::get));
      });
    }

    @Override
    public List<Finding> checkAll() {
      return List.of();
    }
  }
}

package z3ed.palette.codec;

import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

/// The palettes. They are plain words at fixed places, and never move.
@Service(RomCodec.class)
public final class PaletteCodec implements RomCodec<Palette> {
  /// Each grass colour is the operand of several `LDX #` instructions. The first is the one read.
  private static final List<List<Integer>> GRASS =
      List.of(
          List.of(0x05FEA9, 0x075625, 0x075645),
          List.of(0x05FEB3, 0x07564F),
          List.of(0x075640, 0x05FE75));

  private static final int LDX = 0xA2;

  private static final List<Key<Palette>> KEYS =
      Stream.of(PaletteGroup.values()).flatMap(group -> group.keys().stream()).toList();

  @Override
  public String name() {
    return "palettes";
  }

  @Override
  public Class<Palette> type() {
    return Palette.class;
  }

  @Override
  public String title(Key<Palette> key, Names names) {
    return "palette " + PaletteGroup.of(key) + " " + key.id();
  }

  @Override
  public Decoded<Palette> open(RomBytes rom) {
    return new Palettes(rom);
  }

  private static int start(PaletteGroup group, int id) {
    int step = 2 * group.colors() * id;
    return switch (group) {
      case OW_MAIN -> 0x0DE6C8 + step;
      case OW_AUX -> 0x0DE86C + step;
      case OW_ANIMATED -> 0x0DE604 + step;
      case HUD -> 0x0DD660 + step;
      case GLOBAL_SPRITES -> 0x0DD218 + step;
      case ARMORS -> 0x0DD308 + step;
      case SWORDS -> 0x0DD630 + step;
      case SHIELDS -> 0x0DD648 + step;
      case SPRITES_AUX1 -> 0x0DD39E + step;
      case SPRITES_AUX2 -> 0x0DD446 + step;
      case SPRITES_AUX3 -> 0x0DD4E0 + step;
      case DUNGEON_MAIN -> 0x0DD734 + step;
      case OW_MINI_MAP -> 0x055B27 + step;
      case DUNGEON_MAP_SPRITES -> 0x0DD70A + step;
      case DUNGEON_MAP_BG -> 0x0DE544 + step;
      case GLOVES -> 0x0DEDF5 + step;
      case GRASS -> GRASS.get(id).getFirst();
      case OBJECT_3D -> id == 0 ? 0x064425 : 0x0F4CD3;
    };
  }

  private record Palettes(RomBytes rom) implements Decoded<Palette> {
    @Override
    public List<Key<Palette>> keys() {
      return KEYS;
    }

    @Override
    public Palette read(Key<Palette> key) {
      Range at = first(key);
      return new Palette(
          IntStream.range(0, at.size() / 2)
              .mapToObj(i -> new SnesColor(rom.u16(at.start() + 2 * i)))
              .toList());
    }

    private static Range first(Key<Palette> key) {
      PaletteGroup group = PaletteGroup.of(key);
      return Range.sized(start(group, group.key(key.id()).id()), 2 * group.colors());
    }

    /// Every place that holds the palette. Where a patch has replaced a grass colour's instruction,
    /// those bytes are the patch's code.
    private List<Range> places(Key<Palette> key) {
      if (PaletteGroup.of(key) != PaletteGroup.GRASS) {
        return List.of(first(key));
      }
      return GRASS.get(key.id()).stream()
          .filter(at -> rom.u8(at - 1) == LDX)
          .map(at -> Range.sized(at, 2))
          .toList();
    }

    @Override
    public Ranges claims() {
      return Ranges.of(KEYS.stream().flatMap(key -> places(key).stream()).toList());
    }

    @Override
    public void write(SortedMap<Key<Palette>, Palette> changed, RomWriter out) {
      changed.forEach((key, palette) -> {
        Bytes words = Bytes.words(palette.colors().stream().mapToInt(SnesColor::word).toArray());
        if (words.size() != first(key).size()) {
          throw new UserError(
              "%s has %d colours, not %d"
                  .formatted(key, first(key).size() / 2, palette.colors().size()));
        }
        if (!places(key).contains(first(key))) {
          throw new UserError(
              "a patch has replaced the code that held %s, so it cannot be changed".formatted(key));
        }
        places(key).forEach(place -> out.write(place.start(), words));
      });
    }
  }
}

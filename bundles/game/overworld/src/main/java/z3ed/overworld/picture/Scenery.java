package z3ed.overworld.picture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.graphics.GraphicsSets;
import z3ed.graphics.Sheet;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.World;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

/// What the game loads for an area: the sheets in its background slots, and its palettes.
///
/// @param graphics the set that `sheets` come from
/// @param palette the set that `palettes` come from
/// @param animatedSheet the sheet whose first 32 tiles are a frame of the water and flowers
/// @param backdrop the colour that shows through
public record Scenery(
    int graphics,
    int palette,
    List<Integer> sheets,
    int animatedSheet,
    List<Key<Palette>> palettes,
    SnesColor backdrop) {
  private static final int AREA_PALETTE_SETS = 0x075504;
  private static final int DEFAULT_SHEETS = 0x140980;
  private static final Set<Integer> MOUNTAIN = Set.of(0x03, 0x05, 0x07, 0x43, 0x45, 0x47);

  /// `palettes` is `ow_main`, two of `ow_aux`, and `ow_animated`.
  public static Scenery of(Rom rom, Area area) {
    RomBytes bytes = rom.bytes();
    int parent = area.parent();
    World world = World.of(parent);
    boolean mountain = MOUNTAIN.contains(parent);
    int dark = world == World.DARK ? 1 : 0;
    boolean triforce = parent == Area.TRIFORCE_ROOM;
    AreaProperties own = rom.get(AreaProperties.key(parent));
    // The Triforce room's sets are fixed in code. A layer has none, and is shown with the first
    // special area's.
    AreaProperties sets =
        own.graphics() == null ? rom.get(AreaProperties.key(World.SPECIAL.firstMap())) : own;
    int graphics = triforce ? 0x51 : requireNonNull(sets.graphics());
    int palette = triforce ? 0x0E : requireNonNull(sets.palette());
    int set = AREA_PALETTE_SETS + 4 * palette;

    // Where ZSCustomOverworld gives the area a value of its own, that wins over the game's rule.
    List<Integer> sheets =
        own.sheets().isEmpty()
            ? GraphicsSets.backgrounds(bytes, triforce ? 0x24 : 0x20 + dark, graphics)
            : customSheets(bytes, own.sheets(), world);
    int last = requireNonNullElse(own.animatedSheet(), 0);
    int animated = last != 0 && last != 0xFF ? last - 1 : mountain ? 0x58 : 0x5A;
    int main = requireNonNullElse(own.mainPalette(), triforce ? 4 : dark + (mountain ? 2 : 0));
    SnesColor backdrop =
        requireNonNullElse(
            own.backdrop(),
            rom.get(PaletteGroup.GRASS.key(world.firstMap() / 0x40)).colors().getFirst());
    try {
      return new Scenery(
          graphics,
          palette,
          sheets,
          animated,
          List.of(
              PaletteGroup.OW_MAIN.key(main),
              PaletteGroup.OW_AUX.key(chosen(bytes, set)),
              PaletteGroup.OW_AUX.key(chosen(bytes, set + 1)),
              PaletteGroup.OW_ANIMATED.key(chosen(bytes, set + 2))),
          backdrop);
    } catch (UserError e) {
      throw e.in("area " + Numbers.hex(parent, 2), UserError.Kind.FAILED);
    }
  }

  private static List<Integer> customSheets(RomBytes rom, List<Integer> own, World world) {
    return IntStream.range(0, own.size())
        .mapToObj(slot ->
            own.get(slot) != 0xFF
                ? own.get(slot)
                : rom.u8(DEFAULT_SHEETS + world.firstMap() / 8 + slot))
        .toList();
  }

  public Tileset load(Rom rom) {
    return new Tileset(tiles(rom), colors(rom));
  }

  /// The entries that [#load] reads. Where two ROMs agree in these, it gives the same.
  public List<Record> sources(Rom rom) {
    var sources = new ArrayList<Record>();
    sheets.forEach(sheet -> sources.add(rom.get(Sheet.key(sheet))));
    sources.add(rom.get(Sheet.key(animatedSheet)));
    palettes.forEach(key -> sources.add(rom.get(key)));
    sources.add(rom.get(PaletteGroup.HUD.key(0)));
    return List.copyOf(sources);
  }

  /// From 0x80 on, the game keeps what the last area loaded. A picture has no last area.
  private static int chosen(RomBytes rom, int at) {
    return rom.u8(at) < 0x80 ? rom.u8(at) : 0;
  }

  /// The console's eight rows of background colours, as `0xRRGGBB`.
  private int[] colors(Rom rom) {
    var colors = new int[128];
    Arrays.fill(colors, backdrop.rgb());
    load(rom, PaletteGroup.HUD.key(0), colors, 0, 0);
    load(rom, palettes.get(0), colors, 2, 1);
    load(rom, palettes.get(1), colors, 2, 9);
    load(rom, palettes.get(2), colors, 5, 9);
    load(rom, palettes.get(3), colors, 7, 1);
    for (int row = 0; row < 8; row++) {
      colors[16 * row] = backdrop.rgb();
    }
    return colors;
  }

  private static void load(Rom rom, Key<Palette> key, int[] colors, int row, int column) {
    int columns = PaletteGroup.of(key).columns();
    List<SnesColor> palette = rom.get(key).colors();
    for (int i = 0; i < palette.size(); i++) {
      colors[16 * (row + i / columns) + column + i % columns] = palette.get(i).rgb();
    }
  }

  /// The 64 pixels of each of the 1024 tile numbers. Those from 512 on are not overworld graphics,
  /// and stay clear.
  private byte[] tiles(Rom rom) {
    var tiles = new byte[1024 * 64];
    for (int slot = 0; slot < GraphicsSets.SLOTS; slot++) {
      new GraphicsSets.Slot(true, slot).load(GraphicsSets.tiles(rom, sheets.get(slot)), tiles);
    }
    System.arraycopy(GraphicsSets.tiles(rom, animatedSheet), 0, tiles, 64 * 0x1C0, 64 * 32);
    return tiles;
  }
}

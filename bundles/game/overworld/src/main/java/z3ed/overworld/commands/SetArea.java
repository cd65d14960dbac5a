package z3ed.overworld.commands;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.graphics.GraphicsSets;
import z3ed.graphics.Sheet;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.AreaProperty;
import z3ed.overworld.World;
import z3ed.palette.SnesColor;

@Verb("overworld set-area")
@Command(
    description = "Change the graphics, palettes, music or sign of the area that a map is part of.")
public final class SetArea implements Edit {
  private static final String CUSTOM = "With ZSCustomOverworld: ";

  /// The entries of the Light World's music that each state has.
  private static final List<List<Integer>> STAGES = List.of(List.of(0), List.of(1, 2), List.of(3));

  @Option(
      names = "--map",
      required = true,
      paramLabel = "MAP",
      description = "The map's number or name.")
  String map;

  @Option(
      names = {"--graphics", "--gfx"},
      paramLabel = "SET",
      description = "The graphics set, up to 81.")
  @Nullable Integer graphics;

  @Option(names = "--palette", paramLabel = "SET", description = "The palette set, up to 30.")
  @Nullable Integer palette;

  @Option(
      names = "--sign",
      paramLabel = "MESSAGE",
      description = "The message on its signs: its number or label.")
  @Nullable String sign;

  @Option(
      names = "--music",
      paramLabel = "BYTE",
      description = "16 times the ambient sound, plus the song.")
  @Nullable Integer music;

  @Option(
      names = "--song",
      paramLabel = "SONG",
      description = "Only the song: a number up to 15, or a name.")
  @Nullable String song;

  @Option(
      names = "--ambient",
      paramLabel = "SOUND",
      description = "Only the ambient sound, likewise.")
  @Nullable String ambient;

  @Option(
      names = {"--sprite-graphics", "--sprite-gfx"},
      paramLabel = "SET",
      description = "The sprites' graphics set, up to 143.")
  @Nullable Integer spriteGraphics;

  @Option(
      names = "--sprite-palette",
      paramLabel = "SET",
      description = "The sprites' palette set, up to 19.")
  @Nullable Integer spritePalette;

  @Option(
      names = "--state",
      paramLabel = "S",
      description =
          "In the Light World, set music and the sprites' sets for one state and not all: "
              + State.MEANING)
  @Nullable Integer state;

  @Option(
      names = "--stage",
      paramLabel = "N",
      description =
          "In the Light World, set only one of the four pieces of music: 0 the opening, 1 Zelda rescued, 2 with the Master Sword, 3 Agahnim beaten.")
  @Nullable Integer stage;

  @Option(names = "--under-bridge", description = "On map 0x80, change the half under the bridge.")
  boolean underBridge;

  @Option(
      names = "--backdrop",
      paramLabel = "COLOR",
      description = CUSTOM + "the colour that shows through.")
  @Nullable String backdrop;

  @Option(names = "--main-palette", paramLabel = "N", description = CUSTOM + "its ow_main palette.")
  @Nullable Integer mainPalette;

  @Option(
      names = "--mosaic",
      paramLabel = "EDGES",
      description = CUSTOM + "the sum of 8 up, 4 down, 2 left and 1 right.")
  @Nullable Integer mosaic;

  @Option(
      names = "--animated-sheet",
      paramLabel = "SHEET",
      description = CUSTOM + "0x5B for water, 0x59 for clouds.")
  @Nullable Integer animatedSheet;

  @Option(
      names = "--second-layer",
      paramLabel = "MAP",
      description = CUSTOM + "the number of a layer's map, or 0xFF for none.")
  @Nullable Integer secondLayer;

  @Option(
      names = "--sheets",
      split = ",",
      paramLabel = "SHEET",
      description = CUSTOM + "all eight sheets; 0xFF is the default.")
  @Nullable List<Integer> sheets;

  @Override
  public void run(Transaction tx, Call call) {
    Map<AreaProperty, IntBinaryOperator> changes = changes(call.names());
    if (changes.isEmpty()) {
      throw UserError.usage(
          "give something to set, such as --graphics, --palette, --music or --sign");
    }
    int parent = Area.of(tx, Lookup.map(map, call)).parent();
    Key<AreaProperties> key =
        AreaProperties.key(underBridge ? AreaProperties.UNDER_THE_BRIDGE : parent);
    if (underBridge && (parent != 0x80 || !tx.keys(AreaProperties.class).contains(key))) {
      throw UserError.usage("--under-bridge is for map 0x80, in a ROM without ZSCustomOverworld 3");
    }
    if ((state != null || stage != null) && World.of(parent) != World.LIGHT) {
      throw UserError.usage(
          "only the Light World's areas differ by state, so leave out "
              + (state != null ? "--state" : "--stage"));
    }
    changes.forEach((property, change) -> {
      AreaProperties area = tx.get(key);
      var values = new ArrayList<>(area.get(property));
      if (values.isEmpty()) {
        throw new UserError(
            property.isCustom()
                ? "an area has its own %s only where ZSCustomOverworld has that table switched on"
                    .formatted(property)
                : "the game has no %s to set for area %s"
                    .formatted(property, Numbers.hex(parent, 2)));
      }
      for (int i : chosen(property, values.size())) {
        values.set(i, change.applyAsInt(i, values.get(i)));
      }
      tx.put(key, area.with(property, values));
    });
    if (graphics != null && !tx.get(key).sheets().isEmpty() && sheets == null) {
      call.warn(
          "ZSCustomOverworld loads this area's own sheets and not its graphics set; --sheets changes those");
    }
  }

  /// For each property that is named: its new number, from the index and the old one.
  private Map<AreaProperty, IntBinaryOperator> changes(Names names) {
    var given = new EnumMap<AreaProperty, @Nullable Integer>(AreaProperty.class);
    given.put(AreaProperty.GRAPHICS, graphics);
    given.put(AreaProperty.PALETTE, palette);
    given.put(AreaProperty.SIGN, sign == null ? null : names.id("message", sign));
    given.put(AreaProperty.MUSIC, music);
    given.put(AreaProperty.SPRITE_GRAPHICS, spriteGraphics);
    given.put(AreaProperty.SPRITE_PALETTE, spritePalette);
    given.put(AreaProperty.MAIN_PALETTE, mainPalette);
    given.put(AreaProperty.MOSAIC, mosaic);
    given.put(AreaProperty.ANIMATED_SHEET, animatedSheet);
    given.put(AreaProperty.SECOND_LAYER, secondLayer);
    var changes = new EnumMap<AreaProperty, IntBinaryOperator>(AreaProperty.class);
    given.forEach((property, value) -> {
      if (value != null) {
        int valid = Numbers.within("the " + property, value, 0, property.choices() - 1);
        changes.put(property, (_, _) -> valid);
      }
    });
    if (song != null || ambient != null) {
      if (music != null) {
        throw UserError.usage(
            "--music sets both the song and the ambient sound, so give it or them");
      }
      changes.put(
          AreaProperty.MUSIC,
          (_, old) ->
              16
                      * Numbers.within(
                          "--ambient",
                          ambient == null ? old / 16 : names.id("ambient_sound", ambient),
                          0,
                          15)
                  + Numbers.within(
                      "--song", song == null ? old % 16 : names.id("music", song), 0, 15));
    }
    if (backdrop != null) {
      SnesColor color = SnesColor.parse(backdrop);
      changes.put(AreaProperty.BACKDROP, (_, old) -> color.over(new SnesColor(old)).word());
    }
    if (sheets != null) {
      List<Integer> all = sheets;
      if (all.size() != GraphicsSets.SLOTS) {
        throw UserError.usage(
            "--sheets takes %d numbers, with commas between them".formatted(GraphicsSets.SLOTS));
      }
      changes.put(
          AreaProperty.SHEETS,
          (slot, _) ->
              all.get(slot) == 0xFF
                  ? 0xFF
                  : Numbers.within("a sheet", all.get(slot), 0, Sheet.COUNT - 1));
    }
    return changes;
  }

  /// Which of the `count` numbers of `property` to set.
  private List<Integer> chosen(AreaProperty property, int count) {
    if (stage != null && property == AreaProperty.MUSIC) {
      return List.of(Numbers.within("--stage", stage, 0, count - 1));
    } else if (state == null || count == 1 || property == AreaProperty.SHEETS) {
      return IntStream.range(0, count).boxed().toList();
    }
    int only = State.checked(state);
    return property == AreaProperty.MUSIC ? STAGES.get(only) : List.of(only);
  }
}

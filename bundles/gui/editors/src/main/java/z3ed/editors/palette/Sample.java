package z3ed.editors.palette;

import java.awt.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Names;
import z3ed.api.UserError;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomColors;
import z3ed.editors.parts.Named;
import z3ed.graphics.Sheet;
import z3ed.graphics.picture.Drawing;
import z3ed.graphics.picture.Painter;
import z3ed.graphics.picture.PaletteRow;
import z3ed.overworld.Area;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;
import z3ed.overworld.picture.Scenery;
import z3ed.palette.SnesColor;
import z3ed.workbench.api.Job;

/// Something of the game's that shows a colour in use.
sealed interface Sample {
  Picture draw(Rom rom, Slot slot, Job job);

  /// The colour of the slot's palette that a pixel is drawn in. Several may look alike, so it is
  /// the one whose change would show there.
  default Optional<Slot> source(Point pixel, Slot slot, Job job) {
    Rom rom = job.rom();
    int rgb = draw(rom, slot, job).get(pixel.x, pixel.y);
    List<SnesColor> colors = rom.get(slot.key()).colors();
    var other = SnesColor.ofRgb(rgb ^ 0x808080);
    return IntStream.range(0, colors.size())
        .filter(index -> colors.get(index).looksLike(SnesColor.ofRgb(rgb)))
        .mapToObj(index -> new Slot(slot.group(), slot.id(), index))
        .filter(suspect ->
            SnesColor.ofRgb(
                    draw(new Paint.Tried(rom, List.of(new Paint(suspect, other))), slot, job)
                        .get(pixel.x, pixel.y))
                .looksLike(other))
        .findFirst();
  }

  /// Those that the game draws with the slot's palette. For sprites and menus, whose sheets do not
  /// say which colours they get, all sheets of that kind.
  static List<Sample> of(Slot slot, Rom rom, Names names) {
    Stream<Sample> samples =
        switch (slot.group()) {
          case OW_MAIN, OW_AUX, OW_ANIMATED ->
              rom.keys(TileMap.class).stream()
                  .filter(map -> loads(rom, map.id(), slot))
                  .map(map -> map(map.id(), names));
          case GRASS ->
              List.of(World.values()).get(slot.id()).maps().stream().map(map -> map(map, names));
          case DUNGEON_MAIN ->
              rom.keys(Room.class).stream()
                  .filter(room -> !rom.get(room).objects().isEmpty())
                  .filter(room ->
                      RoomColors.of(rom.bytes(), rom.get(room).header())
                          .key()
                          .equals(Optional.of(slot.key())))
                  .map(room -> new Scene<>("Room " + Named.of(names, "room", room.id(), 3), room));
          case ARMORS -> Stream.of(new Tiles("Link's sprite", new Drawing.OfLink()));
          case GLOBAL_SPRITES, SPRITES_AUX1, SPRITES_AUX2, SPRITES_AUX3 ->
              sheets(Sheet.Use.SPRITE, rom, names);
          case HUD -> sheets(Sheet.Use.MENU, rom, names);
          default -> Stream.empty();
        };
    return samples.toList();
  }

  private static boolean loads(Rom rom, int map, Slot slot) {
    try {
      return Scenery.of(rom, Area.of(rom, map)).palettes().contains(slot.key());
    } catch (UserError _) {
      // An area that names a palette which does not exist is no sample of any.
      return false;
    }
  }

  private static Sample map(int map, Names names) {
    return new Scene<>("Map " + Named.of(names, "overworld_map", map, 2), TileMap.key(map));
  }

  private static Stream<Sample> sheets(Sheet.Use use, Rom rom, Names names) {
    return rom.keys(Sheet.class).stream()
        .filter(key -> Sheet.Use.of(key.id()) == use && rom.get(key).pixels().max() > 0)
        .map(key ->
            new Tiles(
                "Sheet " + Named.of(names, "graphics", key.id(), 2),
                new Drawing.OfSheet(key.id())));
  }

  /// A map or a room.
  record Scene<V extends Record>(String title, Key<V> key) implements Sample {
    @Override
    @SuppressWarnings("unchecked") // Its type is the key's.
    public Picture draw(Rom rom, Slot slot, Job job) {
      for (Illustrator<?> illustrator : job.caller().services(Illustrator.class)) {
        if (illustrator.type() == key.type()) {
          return ((Illustrator<V>) illustrator).draw(rom, key);
        }
      }
      throw new UserError("no plugin draws " + key);
    }

    @Override
    public String toString() {
      return title;
    }
  }

  /// A sheet, all in the run of colours that the slot lies in.
  record Tiles(String title, Drawing drawing) implements Sample {
    @Override
    public Picture draw(Rom rom, Slot slot, Job job) {
      List<Integer> starts = PaletteRow.starts(slot.group(), drawing.values());
      int first =
          starts.stream()
              .filter(start -> start <= slot.index())
              .reduce(starts.getFirst(), Math::max);
      var row = new PaletteRow(slot.group(), slot.id(), first, drawing.values());
      return Painter.draw(drawing.get(rom), row.colors(rom)).scaled(3);
    }

    @Override
    public String toString() {
      return title;
    }
  }
}

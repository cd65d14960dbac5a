package z3ed.dungeon.picture;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.picture.Box;
import z3ed.api.picture.Overlay;
import z3ed.api.picture.Picture;
import z3ed.dungeon.Door;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.shape.Doorways;
import z3ed.sprite.Sprite;

/// What `--overlay` adds to a room: a grid, a tag on each thing that the picture does not explain,
/// and a legend.
final class Marks {
  /// The room's own picture keeps its place: this goes below it.
  static final List<Line> KEY =
      List.of(
          new Line("The grid counts 8-pixel tiles, as objects and pots do.", Picture.INK),
          new Line("Sprites count 16-pixel tiles: halve the grid's numbers.", Overlay.SPRITE));

  private static final int TEXT = 2;
  private static final int LINE = 8 * TEXT;
  private static final int PAD = 6;
  private static final int GRID_STEP = 4;

  record Line(String text, int color) {}

  /// @param tag a letter for its kind, and its index in the list of that kind
  private record Mark(Box tiles, String tag, Line meaning) {}

  private final List<Mark> marks = new ArrayList<>();
  private final Names names;

  Marks(Names names) {
    this.names = names;
  }

  Marks sprites(List<Sprite> sprites) {
    for (int i = 0; i < sprites.size(); i++) {
      Sprite sprite = sprites.get(i);
      String what =
          name(sprite.nameType(), sprite.id()) + (sprite.drop() == null ? "" : ", with a key");
      add(
          Occupancy.square(sprite),
          "S" + i,
          "%s %s".formatted(sprite.nameType(), at(sprite.x(), sprite.y())),
          what,
          Overlay.SPRITE);
    }
    return this;
  }

  Marks contents(Room room) {
    for (int i = 0; i < room.doors().size(); i++) {
      Door door = room.doors().get(i);
      add(
          Doorways.place(door.wall(), door.position()),
          "D" + i,
          "door %s %d".formatted(door.wall(), door.position()),
          name("door_type", door.type()),
          Overlay.DOOR);
    }
    List<RoomObject> chests = room.chests();
    for (int i = 0; i < chests.size(); i++) {
      RoomObject chest = chests.get(i);
      String item = chest.item() == null ? "no item" : name("item", chest.item());
      add(
          Occupancy.extent(chest),
          "C" + i,
          "chest " + at(chest.x(), chest.y()),
          item,
          Overlay.ITEM);
    }
    for (int i = 0; i < room.pots().size(); i++) {
      Pot pot = room.pots().get(i);
      add(
          Occupancy.square(pot),
          "P" + i,
          "pot " + at(pot.x(), pot.y()),
          name("pot_item", pot.item()),
          Overlay.ITEM);
    }
    return this;
  }

  private void add(Box tiles, String tag, String where, String what, int color) {
    marks.add(new Mark(tiles, tag, new Line("%s %s: %s".formatted(tag, where, what), color)));
  }

  private static String at(int x, int y) {
    return "(%d, %d)".formatted(x, y);
  }

  private String name(String type, int id) {
    return names.of(type, id).orElse(Numbers.hex(id, 2));
  }

  static void grid(Picture room) {
    Overlay.grid(
        room, new Box(0, 0, room.width(), room.height()), room.width() / Room.SIDE, GRID_STEP);
  }

  /// Things in one place, such as a door and its marker, share an outline.
  void drawOn(Picture room) {
    marks.stream()
        .collect(groupingBy(Mark::tiles, LinkedHashMap::new, toList()))
        .forEach((tiles, here) ->
            Overlay.mark(
                room,
                tiles.times(room.width() / Room.SIDE),
                here.stream().map(Mark::tag).collect(joining(" ")),
                here.getFirst().meaning().color()));
  }

  List<Line> legend() {
    return Stream.concat(KEY.stream(), marks.stream().map(Mark::meaning)).toList();
  }

  /// `picture` with `lines` below it.
  static Picture captioned(Picture picture, List<Line> lines) {
    var page =
        new Picture(picture.width(), picture.height() + LINE * lines.size() + PAD, Picture.PAPER);
    page.paste(picture, 0, 0);
    for (int i = 0; i < lines.size(); i++) {
      page.text(
          PAD, picture.height() + PAD + LINE * i, lines.get(i).text(), TEXT, lines.get(i).color());
    }
    return page;
  }
}

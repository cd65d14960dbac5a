package z3ed.dungeon.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.picture.Box;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.PauseMap;
import z3ed.dungeon.PauseMap.Cell;
import z3ed.dungeon.PauseMap.Floor;

/// Where the rooms of a dungeon go in one picture: each floor as the pause map has it, with the
/// rooms that the map leaves out in a row below.
final class FloorPlan {
  /// Floors go side by side up to this many rooms across.
  private static final int ACROSS = 10;

  private static final int GAP = 48;
  private static final int TITLE = 5;
  private static final int LABEL = 2;

  private final String title;
  private final List<Floor> floors;

  private FloorPlan(String title, List<Floor> floors) {
    this.title = title;
    this.floors = floors;
  }

  /// Of one floor, named as the game names it, or of all.
  static FloorPlan of(Rom rom, int dungeon, @Nullable String floor, Names names) {
    var cells = new TreeMap<Integer, List<Cell>>();
    for (Floor mapped : PauseMap.of(rom.bytes(), dungeon).floors()) {
      if (!mapped.cells().isEmpty()) {
        cells.put(mapped.number(), cropped(mapped.cells()));
      }
    }
    var unmapped = new TreeMap<Integer, List<Integer>>();
    for (Dungeons.Member member : Dungeons.of(rom).rooms(dungeon)) {
      if (member.source() != Dungeons.Source.PAUSE_MAP) {
        unmapped.computeIfAbsent(member.floor(), _ -> new ArrayList<>()).add(member.room());
      }
    }
    unmapped.forEach((number, rooms) -> {
      List<Cell> here = cells.computeIfAbsent(number, _ -> new ArrayList<>());
      int below = count(here, Cell::row);
      for (int i = 0; i < rooms.size(); i++) {
        here.add(new Cell(rooms.get(i), i % Floor.SIDE, below + i / Floor.SIDE));
      }
    });
    List<Floor> all =
        cells.entrySet().stream().map(each -> new Floor(each.getKey(), each.getValue())).toList();
    String title = names.of("dungeon", dungeon).orElse("dungeon " + dungeon);
    if (all.isEmpty()) {
      throw new UserError(
          "%s has no rooms: its pause map is empty, and no entrance leads to it".formatted(title));
    }
    List<Floor> chosen =
        all.stream().filter(each -> floor == null || each.name().equalsIgnoreCase(floor)).toList();
    if (chosen.isEmpty()) {
      throw UserError.usage("%s has no floor '%s'".formatted(title, floor))
          .hint("it has " + String.join(", ", all.stream().map(Floor::name).toList()));
    }
    return new FloorPlan(title, chosen);
  }

  private static List<Cell> cropped(List<Cell> cells) {
    int left = cells.stream().mapToInt(Cell::column).min().orElseThrow();
    int top = cells.getFirst().row();
    return cells.stream()
        .map(cell -> new Cell(cell.room(), cell.column() - left, cell.row() - top))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static int count(List<Cell> cells, ToIntFunction<Cell> along) {
    return cells.stream().mapToInt(along).max().orElse(-1) + 1;
  }

  List<Integer> rooms() {
    return floors.stream().flatMap(floor -> floor.rooms().stream()).distinct().toList();
  }

  /// `rooms` draws each room, `side` pixels square.
  Picture draw(int side, IntFunction<Picture> rooms) {
    List<Box> places = places(side);
    int width = places.stream().mapToInt(box -> box.x() + box.width()).max().orElseThrow();
    int height = places.stream().mapToInt(box -> box.y() + box.height()).max().orElseThrow();
    Picture page;
    try {
      page = new Picture(width, height, Picture.PAPER);
    } catch (UserError e) {
      throw e.hint("draw one --floor, lower --scale, or name a .zip for a picture of each room");
    }
    for (int i = 0; i < floors.size(); i++) {
      Box place = places.get(i);
      page.text(
          place.x() + 8,
          place.y() - 7 * TITLE,
          floors.get(i).name() + " " + title,
          TITLE - 1,
          Picture.INK);
      for (Cell cell : floors.get(i).cells()) {
        int left = place.x() + side * cell.column();
        int top = place.y() + side * cell.row();
        page.paste(rooms.apply(cell.room()), left, top);
        String label = Numbers.hex(cell.room(), 3);
        var ground =
            new Box(
                left + 16,
                top + side - 7 * LABEL,
                Picture.textWidth(label, LABEL) + LABEL,
                7 * LABEL);
        page.fill(ground, 0);
        page.text(ground.x() + LABEL, ground.y() + LABEL, label, LABEL, Picture.INK);
      }
    }
    return page;
  }

  /// In pixels, with room above each for its title.
  private List<Box> places(int side) {
    var places = new ArrayList<Box>();
    int left = 0;
    int top = GAP;
    int bottom = 0;
    for (Floor floor : floors) {
      int width = side * count(floor.cells(), Cell::column);
      int height = side * count(floor.cells(), Cell::row);
      if (left > 0 && left + width > Math.min(Picture.LIMIT, ACROSS * (side + GAP))) {
        left = 0;
        top = bottom + GAP;
      }
      places.add(new Box(left, top, width, height));
      left += width + GAP;
      bottom = Math.max(bottom, top + height);
    }
    return places;
  }
}

package z3ed.dungeon.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.sprite.SpriteList;

/// The pictures of one `dungeon render`, and a tally of what went into them.
final class Studio {
  private final Rom rom;
  private final Call call;
  private final int scale;
  private final boolean overlay;
  private final @Nullable Integer mainGraphics;
  private final RoomPainter painter;

  /// Each room that was drawn, with its unknown objects.
  private final SortedMap<Integer, List<RoomObject>> tally = new TreeMap<>();

  Studio(Rom rom, Call call, int scale, boolean overlay, @Nullable Integer mainGraphics) {
    this.rom = rom;
    this.call = call;
    this.scale = scale;
    this.overlay = overlay;
    this.mainGraphics = mainGraphics;
    painter = new RoomPainter(rom, call::warn);
  }

  /// One room, with its legend if it has an overlay.
  Picture page(int room) {
    var marks = new Marks(call.names());
    Picture picture = draw(room, marks);
    return overlay ? Marks.captioned(picture, marks.legend()) : picture;
  }

  Optional<Picture> pageIfReadable(int room) {
    return ifReadable(room, () -> page(room));
  }

  Picture plan(FloorPlan plan) {
    int side = scale * Screen.SIDE;
    Picture picture =
        plan.draw(
            side,
            room ->
                ifReadable(room, () -> draw(room, new Marks(call.names())))
                    .orElseGet(() -> new Picture(side, side, Picture.PAPER)));
    return overlay ? Marks.captioned(picture, Marks.KEY) : picture;
  }

  /// One broken room does not cost the others.
  private Optional<Picture> ifReadable(int room, Supplier<Picture> draw) {
    call.checkCancelled();
    try {
      return Optional.of(draw.get());
    } catch (UserError e) {
      call.warn("room %s is left out: %s".formatted(Numbers.hex(room, 3), e.getMessage()));
      return Optional.empty();
    }
  }

  private Picture draw(int room, Marks marks) {
    RoomPainter.Drawing drawing = painter.draw(room, mainGraphics);
    Picture picture = drawing.picture().scaled(scale);
    if (overlay) {
      try {
        marks.sprites(rom.get(SpriteList.ofRoom(room)).sprites());
      } catch (UserError e) {
        call.warn(
            "the sprites of room %s are not marked: %s"
                .formatted(Numbers.hex(room, 3), e.getMessage()));
      }
      Marks.grid(picture);
      marks.contents(rom.get(Room.key(room))).drawOn(picture);
    }
    tally.put(room, drawing.unknown());
    return picture;
  }

  List<Integer> drawn() {
    return List.copyOf(tally.keySet());
  }

  List<Render.Outlined> outlined() {
    var all = new ArrayList<Render.Outlined>();
    tally.forEach((room, objects) ->
        objects.forEach(
            object -> all.add(new Render.Outlined(room, object.id(), object.x(), object.y()))));
    return all;
  }
}

package z3ed.editors.dungeon;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.picture.RoomPainter;
import z3ed.workbench.api.Job;

/// What one read of the ROM gives the editor to show.
///
/// @param dungeons the rooms of each
/// @param contents null if the room cannot be read
/// @param ghost the thing on its way somewhere that the picture was drawn with
record Scene(
    int room,
    Vocabulary names,
    List<Set<Integer>> dungeons,
    @Nullable Contents contents,
    @Nullable BufferedImage picture,
    @Nullable Thing ghost,
    List<String> problems) {

  /// `selection` is to be drawn as `ghost`, if there are both.
  static Scene read(
      Job job,
      int room,
      Set<Integer> layers,
      @Nullable Selection selection,
      @Nullable Thing ghost) {
    var problems = new ArrayList<String>();
    Contents contents = null;
    BufferedImage picture = null;
    Thing drawn = null;
    try {
      contents = Contents.of(job.rom(), room);
      problems.addAll(contents.problems());
      if (ghost != null && selection != null) {
        drawn =
            selection
                .in(contents)
                .filter(thing -> thing.index() == ghost.index())
                .map(_ -> ghost)
                .orElse(null);
      }
      picture =
          new RoomPainter(job.rom(), problems::add)
              .draw(room, drawn == null ? contents.room() : contents.with(drawn), layers)
              .image();
    } catch (UserError e) {
      problems.add("Room %s cannot be drawn: %s".formatted(Numbers.hex(room, 3), e.getMessage()));
    }
    return new Scene(
        room,
        Vocabulary.of(job.caller().names()),
        dungeons(job),
        contents,
        picture,
        drawn,
        List.copyOf(problems));
  }

  private static List<Set<Integer>> dungeons(Job job) {
    try {
      Dungeons all = Dungeons.of(job.rom());
      return IntStream.range(0, Dungeons.COUNT)
          .mapToObj(dungeon ->
              all.rooms(dungeon).stream().map(Dungeons.Member::room).collect(Collectors.toSet()))
          .toList();
    } catch (UserError _) {
      // The painter has said why.
      return List.of();
    }
  }
}

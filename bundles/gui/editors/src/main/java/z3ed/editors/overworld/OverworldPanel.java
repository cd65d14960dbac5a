package z3ed.editors.overworld;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import z3ed.api.Names;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.editors.parts.Named;
import z3ed.overworld.Entrance;
import z3ed.overworld.TileMap;
import z3ed.overworld.feature.Census;
import z3ed.overworld.feature.Kind;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.View;

/// Adds the Overworld Editor.
@Service(Panel.class)
public final class OverworldPanel implements Panel {
  private static final int MOST_FOUND = 8;

  @Override
  public Card card() {
    return new Card(
        "Overworld",
        "Overworld Editor",
        Dock.CENTER,
        "View",
        10,
        "1.5,3.5 5.8,2 10.2,3.5 14.5,2 14.5,12.5 10.2,14 5.8,12.5 1.5,14 z; 5.8,2 5.8,12.5; 10.2,3.5 10.2,14");
  }

  @Override
  public JComponent create(View view) {
    return new OverworldEditor(view).start();
  }

  @Override
  public boolean shows(String entry) {
    return Spot.knows(entry);
  }

  @Override
  public Stream<Match> search(String text, Job job) {
    Names names = job.caller().names();
    return Stream.of(
            found(
                text,
                "Map",
                Named.all(names, "overworld_map", IntStream.range(0, TileMap.COUNT), 2),
                TileMap::key),
            found(text, "Entrance", ways(job, Kind.ENTRANCE), Entrance::ofDoor),
            found(text, "Hole", ways(job, Kind.HOLE), Entrance::ofHole))
        .flatMap(matches -> matches);
  }

  /// Those in use, by their index and the name of where they lead.
  private static List<Named> ways(Job job, Kind kind) {
    Names names = job.caller().names();
    try {
      return new Census(job.rom())
          .table(kind).stream()
              .filter(way -> way.position().isPresent())
              .map(way ->
                  new Named(
                      way.index(),
                      Integer.toString(way.index()),
                      Named.of(names, kind.nameType(), Objects.requireNonNull(way.id()), 2).name()))
              .toList();
    } catch (UserError _) {
      // The editor says why they cannot be read.
      return List.of();
    }
  }

  /// `text` may start with the `noun`, as in `map 0x18`.
  static Stream<Match> found(String text, String noun, List<Named> all, IntFunction<Key<?>> key) {
    return Named.fitting(all, text.strip().replaceFirst("(?i)^" + noun + "\\s+", "")).stream()
        .limit(MOST_FOUND)
        .map(item -> new Match(noun + " " + item, key.apply(item.id()).path()));
  }
}

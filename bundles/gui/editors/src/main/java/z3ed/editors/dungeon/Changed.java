package z3ed.editors.dungeon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Workspace;
import z3ed.dungeon.Entrance;
import z3ed.workbench.api.Job;

/// The thing that a change such as `objects[2].x` is about.
///
/// @param isCertain false for one that is gone, or that only has the rank which the change names
record Changed(Contents contents, Thing thing, boolean isCertain) {
  private static final Pattern PLACE = Pattern.compile("(\\w+)\\[(\\d{1,5})](\\..*)?");

  static Optional<Changed> of(Rom rom, Key<Entrance> key) {
    Entry<Entrance> way = Entry.of(rom, key);
    Contents contents = Contents.of(rom, way.value().room());
    return contents.things().stream()
        .filter(thing -> thing.value().equals(way))
        .findFirst()
        .map(thing -> new Changed(contents, thing, true));
  }

  static Optional<Changed> find(Job job, int room, String at) {
    Matcher place = PLACE.matcher(at);
    if (!place.matches()) {
      return Optional.empty();
    }
    Contents shown = Contents.of(job.rom(), room);
    Rom file =
        job.caller().service(Workspace.class).open(job.caller().romFile().bytes(), job.caller());
    return Stream.of(Kind.values())
        .filter(kind -> kind.field.equals(place.group(1)))
        .findFirst()
        .flatMap(kind ->
            between(
                Contents.of(file, room),
                shown,
                kind,
                Integer.parseInt(place.group(2)),
                place.group(3) != null));
  }

  /// A change gives an added thing's rank after it, and any other's rank before it.
  static Optional<Changed> between(
      Contents before, Contents after, Kind kind, int index, boolean inPlace) {
    List<Thing> gone = onlyIn(before, after, kind);
    List<Thing> come = onlyIn(after, before, kind);
    Optional<Thing> old = gone.stream().filter(thing -> thing.index() == index).findFirst();
    Optional<Thing> fresh =
        inPlace && old.isPresent()
            ? come.stream()
                .min(
                    Comparator.comparingInt((Thing thing) -> differences(old.get(), thing))
                        .thenComparingInt(thing -> Math.abs(thing.index() - index)))
            : come.stream().filter(thing -> thing.index() == index).findFirst();
    // With neither, the change is in the file already, or not yet on show.
    return fresh
        .map(thing -> new Changed(after, thing, true))
        .or(() ->
            old.or(() -> after.things(kind).stream().skip(index).findFirst())
                .map(thing -> new Changed(after, thing, false)));
  }

  /// How many of its place and its nature set `one` apart from `other`.
  private static int differences(Thing one, Thing other) {
    boolean samePlace = Commands.position(one).equals(Commands.position(other));
    var names = new Vocabulary(Map.of());
    return (samePlace ? 0 : 1) + (names.name(one).equals(names.name(other)) ? 0 : 1);
  }

  private static List<Thing> onlyIn(Contents one, Contents other, Kind kind) {
    var rest = new ArrayList<>(other.values(kind));
    return one.things(kind).stream().filter(thing -> !rest.remove(thing.value())).toList();
  }

  /// For one that is only outlined.
  String caption(Vocabulary names) {
    return contents.things().contains(thing)
        ? "now %s[%d]".formatted(thing.kind().field, thing.index())
        : "removed: " + names.name(thing);
  }

  boolean isStale(@Nullable Contents now) {
    return !contents.equals(now);
  }
}

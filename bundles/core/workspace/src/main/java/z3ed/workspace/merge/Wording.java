package z3ed.workspace.merge;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.picture.Box;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;
import z3ed.workspace.value.Naming;
import z3ed.workspace.value.Shown;
import z3ed.workspace.value.Values;

/// Puts places and values of one entry in the game's terms, with its codec's help.
record Wording<V extends Record>(RomCodec<V> codec, Key<V> key, Names names) {
  Change change(Spot spot, @Nullable Object before, @Nullable Object after) {
    String summary = place(spot) + ": " + show(spot, before) + " -> " + show(spot, after);
    return new Change(key.path(), spot.at(), before, after, summary);
  }

  /// `change` to a field of an element, saying what that is, since its index tells a reader
  /// nothing.
  Change of(Object was, @Nullable Object now, Change change) {
    if (now == null || !Values.areRecords(was, now)) {
      return change;
    }
    return Shown.fieldsOf(was).stream()
        .filter(field -> field.thing(names).isPresent())
        .findFirst()
        .filter(Shown.fieldsOf(now)::contains)
        .map(field -> change.summary() + ", of " + show(field))
        .map(summary ->
            new Change(change.entry(), change.at(), change.before(), change.after(), summary))
        .orElse(change);
  }

  /// One change for all the `cells` in which two drawings differ, which go row by row.
  Change redrawn(Spot spot, Grid before, Grid after, List<Box> cells) {
    String summary = "%s: %d redrawn, %s".formatted(place(spot), cells.size(), extent(cells));
    return new Change(key.path(), spot.at(), checksum(before), checksum(after), summary);
  }

  /// One conflict for all the `cells` that both sides drew differently.
  Conflict redrawnTwice(Spot spot, Grid base, Grid ours, Grid theirs, List<Box> cells) {
    String summary =
        "%s: both sides redrew %d, %s".formatted(place(spot), cells.size(), extent(cells));
    return new Conflict(
        key.path(), spot.at(), checksum(base), checksum(ours), checksum(theirs), summary);
  }

  private static String extent(List<Box> cells) {
    var columns = cells.stream().mapToInt(Box::x).summaryStatistics();
    return "from (%d, %d) to (%d, %d)"
        .formatted(columns.getMin(), cells.getFirst().y(), columns.getMax(), cells.getLast().y());
  }

  private static String checksum(Grid drawing) {
    return Bytes.words(drawing.cells().toArray()).crc32();
  }

  Conflict conflict(
      Spot spot, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
    String summary =
        "%s: was %s; ours %s, theirs %s"
            .formatted(place(spot), show(spot, base), show(spot, ours), show(spot, theirs));
    return new Conflict(key.path(), spot.at(), base, ours, theirs, summary);
  }

  /// One conflict for like elements from `spot` on.
  Conflict confused(Spot spot, List<?> base, List<?> ours, List<?> theirs) {
    String summary =
        conflict(spot, base, ours, theirs).summary()
            + "; one side has a like one more or less, so it is not known which is which";
    return new Conflict(key.path(), spot.at(), base, ours, theirs, summary);
  }

  /// One conflict for an entry whose merge would make `pair`.
  Conflict mispaired(V base, V ours, V theirs, Object pair) {
    String summary =
        "%s: together the changes would make a pair that neither side meant (%s), so it clashes as a whole"
            .formatted(place(Spot.ENTRY), show(Spot.ENTRY, pair));
    return new Conflict(key.path(), "", base, ours, theirs, summary);
  }

  private String place(Spot spot) {
    return codec.title(key, names) + (spot.at().isEmpty() ? "" : ", " + spot.at());
  }

  private String show(Spot spot, @Nullable Object value) {
    return value == null ? "nothing" : show(spot.field(), spot.id(), value);
  }

  private String show(String field, @Nullable Naming id, Object value) {
    return switch (value) {
      case Integer number when id != null -> id.describe(number, names);
      case Enum<?> constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      case Grid grid -> grid.toString();
      case List<?> list ->
          list.stream().map(element -> show(field, id, element)).collect(joining("; ", "[", "]"));
      case Record record when Values.isRecord(record) ->
          Shown.fieldsOf(record).stream().map(this::show).collect(joining(", "));
      default -> codec.show(field, value, names);
    };
  }

  /// `x 3`. A flag that is set, and a thing's own id, need no second word.
  private String show(Shown shown) {
    String name = shown.name().replace('_', ' ');
    if (shown.value().equals(true)) {
      return name;
    }
    return (name.equals("id") ? "" : name + " ")
        + show(shown.field().component().getName(), shown.id(), shown.value());
  }
}

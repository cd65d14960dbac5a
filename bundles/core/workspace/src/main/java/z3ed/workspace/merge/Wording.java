package z3ed.workspace.merge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;

/// Puts places and values of one entry in the game's terms, with its codec's help.
record Wording<V extends Record>(RomCodec<V> codec, Key<V> key, Names names) {
  Change change(Spot spot, @Nullable Object before, @Nullable Object after) {
    String summary = place(spot) + ": " + show(spot, before) + " -> " + show(spot, after);
    return new Change(key.path(), spot.at(), before, after, summary);
  }

  Conflict conflict(
      Spot spot, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
    String summary =
        "%s: was %s; ours %s, theirs %s"
            .formatted(place(spot), show(spot, base), show(spot, ours), show(spot, theirs));
    return new Conflict(key.path(), spot.at(), base, ours, theirs, summary);
  }

  private String place(Spot spot) {
    return codec.title(key, names) + (spot.at().isEmpty() ? "" : ", " + spot.at());
  }

  private String show(Spot spot, @Nullable Object value) {
    if (value == null) {
      return "nothing";
    }
    boolean whole = value instanceof List || value instanceof Grid || Values.areRecords(value);
    return whole ? value.toString() : codec.show(spot.field(), value, names);
  }
}

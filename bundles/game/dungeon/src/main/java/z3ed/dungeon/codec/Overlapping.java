package z3ed.dungeon.codec;

import java.util.List;
import java.util.Map;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.rom.RomWriter;

/// Records that may share bytes, as headers and lists of pots do.
final class Overlapping {
  private Overlapping() {}

  /// Writes the `changed` records where they are, if each keeps its size and no other is changed by
  /// it. Otherwise it writes nothing.
  ///
  /// @param places where each record is, by its number
  static boolean writeInPlace(
      RomBytes rom, List<Range> places, Map<Integer, Bytes> changed, RomWriter out) {
    for (Map.Entry<Integer, Bytes> change : changed.entrySet()) {
      Range place = places.get(change.getKey());
      if (change.getValue().size() != place.size()) {
        return false;
      }
      for (int other = 0; other < places.size(); other++) {
        Range near = places.get(other);
        int start = Math.max(place.start(), near.start());
        int shared = Math.min(place.end(), near.end()) - start;
        if (shared > 0
            && !changed
                .getOrDefault(other, rom.slice(near))
                .has(
                    start - near.start(), change.getValue().slice(start - place.start(), shared))) {
          return false;
        }
      }
    }
    changed.forEach((number, bytes) -> out.write(places.get(number).start(), bytes));
    return true;
  }
}

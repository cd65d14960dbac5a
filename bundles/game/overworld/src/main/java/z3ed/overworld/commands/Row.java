package z3ed.overworld.commands;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Table;
import z3ed.overworld.Position;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;

/// A [Feature] in a listing. An unused one has no place.
///
/// @param x within `map`
/// @param areaX from the top left of `area`
public record Row(
    int index,
    @Nullable Integer id,
    @Nullable String name,
    @Nullable Integer map,
    @Nullable Integer x,
    @Nullable Integer y,
    @Nullable Integer area,
    @Nullable Integer areaX,
    @Nullable Integer areaY) {
  static List<Row> of(List<Feature> features, Names names) {
    return features.stream().map(feature -> of(feature, names)).toList();
  }

  static Row of(Feature feature, Names names) {
    Integer id = feature.id();
    Optional<Position> at = feature.position();
    Optional<Feature> used = Optional.of(feature).filter(Feature::inUse);
    return new Row(
        feature.index(),
        id,
        id == null ? null : names.of(feature.kind().nameType(), id).orElse(null),
        at.map(Position::map).orElse(null),
        at.map(Position::x).orElse(null),
        at.map(Position::y).orElse(null),
        used.map(Feature::area).orElse(null),
        used.map(Feature::x).orElse(null),
        used.map(Feature::y).orElse(null));
  }

  static String table(Kind kind, List<Row> rows) {
    var table = new Table("Index", "Map", "X", "Y", "In its area", kind.heading());
    for (Row row : rows) {
      table.row(
          row.index,
          row.map == null ? null : Numbers.hex(row.map, 2),
          row.x,
          row.y,
          row.area == null
              ? "unused"
              : "%s (%d, %d)".formatted(Numbers.hex(row.area, 2), row.areaX, row.areaY),
          row.what());
    }
    return rows.isEmpty() ? "No %ss.".formatted(kind) : table.toString();
  }

  String what() {
    return id == null ? "(the bird)" : Names.describe(id, 2, name);
  }

  /// `3: 0x08 (octorok) on map 0x05 at (3, 4)`.
  String describe() {
    return index
        + ": "
        + what()
        + (map == null ? "" : " on map %s at (%d, %d)".formatted(Numbers.hex(map, 2), x, y));
  }
}

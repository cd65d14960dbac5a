package z3ed.editors.overworld;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.Optional;
import z3ed.api.Text;
import z3ed.editors.parts.Markers;
import z3ed.overworld.ExitDoor;
import z3ed.overworld.Position;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.picture.Marks;

/// Draws the things that stand on the overworld, as far as they are among the `visible` pixels.
record FeatureMarks(Markers markers, Rectangle visible, Survey survey) {
  static String title(Feature feature) {
    return feature.kind() + " " + feature.index();
  }

  /// A marker, or if not `full` only its outline.
  void mark(Feature feature, Rectangle place, boolean full) {
    if (!place.intersects(visible)) {
      return;
    }
    var color = new Color(Marks.color(feature.kind()));
    if (full) {
      markers.marker(place, Marks.letter(feature.kind()), color);
    } else {
      markers.outline(place, color);
    }
  }

  /// Outlines the door that it draws open, if it does.
  void door(Feature feature) {
    Optional.ofNullable(survey.exits().get(feature))
        .map(ExitDoor::of)
        .filter(door -> door.style() != ExitDoor.Style.NONE)
        .flatMap(door -> Position.find(feature.area(), door.x(), door.y()))
        .map(Tiles::of)
        .ifPresent(tile ->
            markers.outline(
                Tiles.pixels(new Rectangle(tile.x, tile.y, 2, 1)),
                new Color(Marks.color(feature.kind()))));
  }

  void label(Feature feature, Rectangle place) {
    if (place.intersects(visible)) {
      markers.label(place, Text.capitalised(title(feature)) + ": " + survey.what(feature));
    }
  }
}

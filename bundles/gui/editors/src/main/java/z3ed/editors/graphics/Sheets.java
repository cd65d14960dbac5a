package z3ed.editors.graphics;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import z3ed.api.Names;
import z3ed.api.Text;
import z3ed.editors.parts.Named;
import z3ed.graphics.Sheet;
import z3ed.graphics.picture.Drawing;

/// The sheets and Link's sprite, which counts as the one after the last.
final class Sheets {
  static final List<Drawing> ALL = Drawing.all();

  private Sheets() {}

  static Optional<Drawing> at(String entry) {
    return ALL.stream().filter(drawing -> drawing.key().path().equals(entry)).findFirst();
  }

  /// `unnamed` stands in for a label.
  static List<Named> named(Names names, Function<Sheet.Use, String> unnamed) {
    return ALL.stream()
        .map(drawing ->
            drawing instanceof Drawing.OfSheet(int id)
                ? new Named(
                    id,
                    drawing.word(),
                    Text.oneLine(names.of("graphics", id).orElse(unnamed.apply(Sheet.Use.of(id)))))
                : new Named(Sheet.COUNT, "", drawing.title()))
        .toList();
  }
}

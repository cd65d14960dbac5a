package z3ed.workspace.merge;

import java.lang.reflect.RecordComponent;
import z3ed.api.Text;
import z3ed.api.rom.FixedLength;

/// A place within an entry.
///
/// @param at its path, such as `sprites[2].x`; empty for the whole entry
/// @param field the innermost record component on that path
/// @param fixedLength whether a list there is [FixedLength]
record Spot(String at, String field, boolean fixedLength) {
  static final Spot ENTRY = new Spot("", "", false);

  Spot field(RecordComponent component) {
    String name = Text.snakeCase(component.getName());
    return new Spot(
        at.isEmpty() ? name : at + "." + name,
        component.getName(),
        component.isAnnotationPresent(FixedLength.class));
  }

  Spot element(int index) {
    return new Spot(at + "[" + index + "]", field, fixedLength);
  }

  Spot cell(int x, int y) {
    return new Spot(at + "(" + x + ", " + y + ")", field, false);
  }
}

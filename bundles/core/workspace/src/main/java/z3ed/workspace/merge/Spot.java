package z3ed.workspace.merge;

import org.jspecify.annotations.Nullable;
import z3ed.workspace.value.Field;
import z3ed.workspace.value.Naming;

/// A place within an entry.
///
/// @param at its path, such as `sprites[2].x`; empty for the whole entry
/// @param field the innermost record component on that path
/// @param fixedLength whether a list there is [FixedLength]
/// @param pixels whether a grid there is [Pixels]
/// @param id what a number there stands for
record Spot(String at, String field, boolean fixedLength, boolean pixels, @Nullable Naming id) {
  static final Spot ENTRY = new Spot("", "", false, false, null);

  Spot field(Field inner, Object record) {
    return new Spot(
        at.isEmpty() ? inner.name() : at + "." + inner.name(),
        inner.component().getName(),
        inner.fixedLength(),
        inner.pixels(),
        inner.namingIn(record));
  }

  Spot element(int index) {
    return new Spot(at + "[" + index + "]", field, fixedLength, pixels, id);
  }

  Spot cell(int x, int y) {
    return new Spot(at + "(" + x + ", " + y + ")", field, false, false, id);
  }
}

package z3ed.message.commands;

import java.util.List;

/// A message as someone typed it, not yet checked.
record Typed(int id, List<Line> lines) {
  /// `number` counts from 1 in its file or option, and is 0 where it would tell nothing.
  record Line(int number, String text) {}
}

package z3ed.mock;

import java.util.List;

/// A pattern of words.
sealed interface Phrase {
  record Word(String text) implements Phrase {}

  record Sequence(List<Phrase> parts) implements Phrase {}

  record Choice(List<Phrase> options) implements Phrase {}

  /// `{variable:kind}` takes words from the request.
  record Slot(String variable, String kind) implements Phrase {
    String type() {
      return kind.replace("@", "").replace("*", "");
    }

    /// `@type`: the value is the name, and no number will do.
    boolean byName() {
      return kind.startsWith("@");
    }

    /// `type*`: a plural stands for everything of that name.
    boolean many() {
      return kind.endsWith("*");
    }
  }

  /// `{variable=value}` takes none, nor does `{variable~value}`, which is `assumed`.
  record Constant(String variable, String value, boolean assumed) implements Phrase {}
}

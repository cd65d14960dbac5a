package z3ed.mock;

import java.util.List;

/// A pattern of words.
sealed interface Phrase {
  record Word(String text) implements Phrase {}

  record Sequence(List<Phrase> parts) implements Phrase {}

  record Choice(List<Phrase> options) implements Phrase {}

  /// `{variable:kind}` takes words from the request.
  record Slot(String variable, String kind) implements Phrase {}

  /// `{variable=value}` takes none.
  record Constant(String variable, String value) implements Phrase {}
}

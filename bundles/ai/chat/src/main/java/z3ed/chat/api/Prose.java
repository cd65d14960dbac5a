package z3ed.chat.api;

import java.util.List;

/// A block of the Markdown that models write. The text may stop anywhere, as a reply does while it
/// streams; what is not understood stays as it was written.
public sealed interface Prose {
  record Line(List<Span> spans) implements Prose {}

  record Heading(List<Span> spans) implements Prose {}

  /// `mark` is its indent, and its bullet or number.
  record Item(String mark, List<Span> spans) implements Prose {}

  /// `fenced` is false where the whole text is JSON.
  record Code(List<String> lines, boolean json, boolean fenced) implements Prose {}

  record Table(List<Line> head, List<List<Line>> rows) implements Prose {}

  record Span(String text, boolean bold, boolean italic, boolean code) {}

  static List<Prose> of(String text) {
    return ProseReader.read(text);
  }

  static boolean isJson(String text) {
    return ProseReader.isJson(text);
  }
}

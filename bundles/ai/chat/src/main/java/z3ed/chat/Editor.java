package z3ed.chat;

import java.text.BreakIterator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import z3ed.chat.api.Audience;

/// The message being written, its cursor, and the messages before it. It knows Emacs's keys, as a
/// shell does.
final class Editor {
  private static final int MOST_UNDONE = 200;

  private final List<String> history = new ArrayList<>();
  private final Deque<State> undo = new ArrayDeque<>();
  private String text = "";
  private int cursor;
  private int recalled;
  private String draft = "";
  private String cut = "";

  private record State(String text, int cursor) {}

  Editor(List<String> earlier) {
    earlier.forEach(line -> remember(Audience.safe(line)));
  }

  String text() {
    return text;
  }

  int cursor() {
    return cursor;
  }

  String lastCut() {
    return cut;
  }

  void moveTo(int position) {
    cursor = Math.clamp(position, 0, text.length());
  }

  void press(String key) {
    switch (key) {
      case "left", "ctrl-b" -> moveTo(before(cursor));
      case "right" -> moveTo(after(cursor));
      case "home", "ctrl-a" -> moveTo(lineStart(cursor));
      case "end", "ctrl-e" -> moveTo(lineEnd(cursor));
      case "word-left", "alt-b" -> moveTo(wordBefore(cursor));
      case "word-right", "alt-f" -> moveTo(wordEnd(cursor));
      case "backspace" -> replace(before(cursor), cursor, "");
      case "delete", "ctrl-d" -> replace(cursor, after(cursor), "");
      case "ctrl-w" -> cut(wordBefore(cursor), cursor);
      case "alt-d" -> cut(cursor, wordEnd(cursor));
      case "ctrl-u" -> cut(lineStart(cursor), cursor);
      case "ctrl-k" -> cut(cursor, lineEnd(cursor));
      case "ctrl-y" -> insert(cut);
      case "ctrl-z" -> undo();
      case "newline" -> insert("\n");
      case "up", "ctrl-p" -> up();
      case "down", "ctrl-n" -> down();
      default -> {}
    }
  }

  void insert(String more) {
    replace(cursor, cursor, Audience.safe(more));
  }

  void replace(int from, int to, String with) {
    text = text.substring(0, from) + with + text.substring(to);
    cursor = from + with.length();
  }

  void copy(int from, int to) {
    cut = from < to ? text.substring(from, to) : cut;
  }

  void cut(int from, int to) {
    mark();
    copy(from, to);
    replace(from, to, "");
  }

  /// Notes a state for [#undo] to come back to.
  void mark() {
    undo.push(new State(text, cursor));
    if (undo.size() > MOST_UNDONE) {
      undo.removeLast();
    }
  }

  void undo() {
    while (!undo.isEmpty()) {
      State state = undo.pop();
      if (!state.text().equals(text)) {
        text = state.text();
        cursor = state.cursor();
        return;
      }
    }
  }

  /// Empties the editor, and returns what it held, which joins the history.
  String take() {
    String taken = text.strip();
    remember(taken);
    replace(0, text.length(), "");
    undo.clear();
    return taken;
  }

  private void remember(String line) {
    if (!line.isEmpty() && (history.isEmpty() || !history.getLast().equals(line))) {
      history.add(line);
    }
    recalled = history.size();
  }

  private void up() {
    int start = lineStart(cursor);
    if (start > 0) {
      moveToColumn(lineStart(start - 1));
    } else {
      recall(recalled - 1);
    }
  }

  private void down() {
    if (lineEnd(cursor) < text.length()) {
      moveToColumn(lineEnd(cursor) + 1);
    } else {
      recall(recalled + 1);
    }
  }

  private void moveToColumn(int start) {
    int wanted = Math.min(start + cursor - lineStart(cursor), lineEnd(start));
    moveTo(characters().isBoundary(wanted) ? wanted : before(wanted));
  }

  private void recall(int index) {
    if (index >= 0 && index <= history.size()) {
      draft = recalled == history.size() ? text : draft;
      recalled = index;
      replace(0, text.length(), index == history.size() ? draft : history.get(index));
    }
  }

  /// As a reader counts them: an accent or a joined emoji is part of one.
  private BreakIterator characters() {
    BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
    characters.setText(text);
    return characters;
  }

  int before(int at) {
    return at == 0 ? 0 : characters().preceding(at);
  }

  int after(int at) {
    return at == text.length() ? at : characters().following(at);
  }

  int lineStart(int at) {
    return text.lastIndexOf('\n', at - 1) + 1;
  }

  int lineEnd(int at) {
    int end = text.indexOf('\n', at);
    return end < 0 ? text.length() : end;
  }

  /// A word is a run of letters and digits, or of other marks.
  private int sortAt(int at) {
    char c = text.charAt(at);
    return Character.isWhitespace(c)
        ? 0
        : c > 0x7F || c == '_' || Character.isLetterOrDigit(c) ? 1 : 2;
  }

  private int pastRun(int at) {
    int end = at;
    while (end < text.length() && sortAt(end) == sortAt(at)) {
      end++;
    }
    return end;
  }

  private int pastSpace(int at) {
    return at < text.length() && sortAt(at) == 0 ? pastRun(at) : at;
  }

  int wordEnd(int at) {
    return pastRun(pastSpace(at));
  }

  int wordAfter(int at) {
    return pastSpace(pastRun(at));
  }

  int wordBefore(int at) {
    int start = at;
    while (start > 0 && sortAt(start - 1) == 0) {
      start--;
    }
    for (int last = start - 1; start > 0 && sortAt(start - 1) == sortAt(last); ) {
      start--;
    }
    return start;
  }
}

package z3ed.chat;

import z3ed.chat.api.Audience;

/// vi's normal mode, over an [Editor].

final class Vi {
  private static final int HIGHEST_COUNT = 999;

  private final Editor editor;
  private boolean normal;
  private String operator = "";
  private int count;

  Vi(Editor editor) {
    this.editor = editor;
  }

  boolean isNormal() {
    return normal;
  }

  /// Whether the next key belongs to a command that has begun.
  boolean isPending() {
    return !operator.isEmpty();
  }

  void escape() {
    if (!normal) {
      editor.moveTo(move("h", editor.cursor()));
    }
    normal = true;
    operator = "";
    count = 0;
  }

  void insertAt(int position) {
    editor.mark();
    editor.moveTo(position);
    normal = false;
  }

  void press(Press press) {
    String key = press.label();
    if (!operator.equals("r") && key.matches(count == 0 ? "[1-9]" : "[0-9]")) {
      count = Math.min(HIGHEST_COUNT, count * 10 + Integer.parseInt(key));
      return;
    } else if (!isPending() && key.matches("[dcyr]")) {
      operator = key;
      return;
    }
    String begun = operator;
    int times = Math.max(1, count);
    operator = "";
    count = 0;
    int at = editor.cursor();
    if (begun.isEmpty()) {
      command(key, times);
    } else if (!begun.equals("r")) {
      operate(begun, key, times);
    } else if (press.is(Press.TYPED) && at < editor.lineEnd(at)) {
      editor.mark();
      editor.replace(at, editor.after(at), Audience.safe(key));
      editor.moveTo(at);
    }
    // In normal mode the cursor is on a character, and not after the last.
    if (normal && editor.cursor() == editor.lineEnd(editor.cursor())) {
      editor.moveTo(move("h", editor.cursor()));
    }
  }

  private void command(String key, int times) {
    int at = editor.cursor();
    switch (key) {
      case "i" -> insertAt(at);
      case "a" -> insertAt(move("l", at));
      case "I" -> insertAt(move("^", at));
      case "A" -> insertAt(move("$", at));
      case "o" -> {
        insertAt(move("$", at));
        editor.insert("\n");
      }
      case "x", "delete" -> operate("d", "l", times);
      case "X" -> operate("d", "h", times);
      case "s" -> operate("c", "l", times);
      case "D" -> operate("d", "$", 1);
      case "C" -> operate("c", "$", 1);
      case "S" -> operate("c", "c", 1);
      case "p", "P" -> {
        editor.mark();
        editor.moveTo(key.equals("p") ? move("l", at) : at);
        editor.insert(editor.lastCut());
        editor.moveTo(move("h", editor.cursor()));
      }
      case "u" -> editor.undo();
      case "k", "up" -> editor.press("up");
      case "j", "down" -> editor.press("down");
      default -> editor.moveTo(move(key, at, times));
    }
  }

  private void operate(String verb, String motion, int times) {
    int at = editor.cursor();
    boolean line = motion.equals(verb);
    boolean toWordEnd = motion.equals("e") || (verb.equals("c") && motion.equals("w"));
    int target = line ? editor.lineEnd(at) : move(toWordEnd ? "word-right" : motion, at, times);
    int from = line ? editor.lineStart(at) : Math.min(at, target);
    int to = Math.max(at, target);
    if (verb.equals("y")) {
      editor.copy(from, to);
      return;
    }
    editor.cut(from, to);
    if (line && verb.equals("d") && !editor.text().isEmpty()) {
      int lineFeed = Math.min(from, editor.text().length() - 1);
      editor.replace(lineFeed, lineFeed + 1, "");
    }
    normal = verb.equals("d");
  }

  private int move(String motion, int from, int times) {
    int at = from;
    for (int i = 0; i < times; i++) {
      at = move(motion, at);
    }
    return at;
  }

  private int move(String motion, int at) {
    int start = editor.lineStart(at);
    int end = editor.lineEnd(at);
    return switch (motion) {
      case "h", "left", "backspace" -> Math.max(start, editor.before(at));
      case "l", "right", " " -> Math.min(end, editor.after(at));
      case "0", "home" -> start;
      case "^" -> end - editor.text().substring(start, end).stripLeading().length();
      case "$", "end" -> end;
      case "w" -> editor.wordAfter(at);
      case "b", "word-left" -> editor.wordBefore(at);
      case "e" -> editor.before(editor.wordEnd(editor.after(at)));
      case "word-right" -> editor.wordEnd(at);
      default -> at;
    };
  }
}

package z3ed.message.picture;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import z3ed.message.Codes;
import z3ed.message.Ruler;
import z3ed.message.Script;

/// Plays a message, and notes what the box holds each time the player gets to read it.
public final class Pages {
  /// What stands for the player's name, and for a digit that the game supplies.
  private static final Script NAME = Script.parse("Link");

  private static final int ZERO = Codes.named("0");

  /// Each row is the runs of glyphs drawn on it, every one from its left end and over the last.
  public record Page(List<List<List<Integer>>> rows) {}

  private final List<Page> pages = new ArrayList<>();
  private final List<List<List<Integer>>> rows = new ArrayList<>();
  private final BitSet unread = new BitSet();
  private int row;
  private boolean atStart = true;

  private Pages() {
    Stream.generate(ArrayList<List<Integer>>::new).limit(Ruler.ROWS).forEach(rows::add);
  }

  /// At least one.
  public static List<Page> of(Script text) {
    var player = new Pages();
    text.forEach((code, _) -> player.play(code));
    if (player.pages.isEmpty() || !player.unread.isEmpty()) {
      player.turn();
    }
    return player.pages;
  }

  private void play(int code) {
    if (code == Codes.NAME) {
      NAME.forEach((letter, _) -> print(letter));
    } else if (Codes.prints(code)) {
      print(code == Codes.DIGIT ? ZERO : code);
    } else if (code == Codes.WAIT && !unread.isEmpty()) {
      turn();
    } else if (code == Codes.SCROLL) {
      scroll();
    } else if (Codes.startsLine(code)) {
      row = code - Codes.LINE_1;
      atStart = true;
    }
  }

  private void print(int code) {
    if (atStart) {
      if (unread.get(row)) {
        turn();
      }
      rows.get(row).add(new ArrayList<>());
      atStart = false;
    }
    rows.get(row).getLast().add(code);
    if (code != Codes.SPACE) {
      unread.set(row);
    }
  }

  private void scroll() {
    if (unread.get(0)) {
      turn();
    }
    rows.removeFirst();
    rows.add(new ArrayList<>());
    for (int i = 0; i < Ruler.ROWS; i++) {
      unread.set(i, unread.get(i + 1));
    }
    row = Ruler.ROWS - 1;
    atStart = true;
  }

  private void turn() {
    pages.add(
        new Page(rows.stream().map(runs -> runs.stream().map(List::copyOf).toList()).toList()));
    unread.clear();
  }
}

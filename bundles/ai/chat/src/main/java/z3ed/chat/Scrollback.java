package z3ed.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;
import z3ed.chat.api.Remark;

/// The conversation as rows, the part of it that is in view, and the search through it. A remark is
/// laid out once for each width.
final class Scrollback {
  private final List<Remark> remarks = new ArrayList<>();
  private final List<AttributedString> rows = new ArrayList<>();

  /// The first row of each remark that has been laid out.
  private final List<Integer> starts = new ArrayList<>();

  private final StringBuilder coming = new StringBuilder();
  private int width = 80;
  private int height = 1;
  private boolean details;
  private boolean following = true;
  private int top;
  private @Nullable Pattern sought;
  private int found = -1;

  boolean isEmpty() {
    return remarks.isEmpty();
  }

  void piece(String text) {
    boolean shown = !coming.toString().isBlank();
    if (shown) {
      dropLast();
    }
    if (!coming.append(text).toString().isBlank()) {
      remarks.add(new Remark(Remark.Kind.AGENT, coming.toString()));
    }
  }

  void add(Remark remark) {
    if (!coming.toString().isBlank()) {
      dropLast();
    }
    coming.setLength(0);
    remarks.add(remark);
  }

  private void dropLast() {
    if (starts.size() == remarks.size()) {
      rows.subList(starts.removeLast(), rows.size()).clear();
    }
    remarks.removeLast();
  }

  private void layOut() {
    for (int i = starts.size(); i < remarks.size(); i++) {
      starts.add(rows.size());
      if (i == 0 || RemarkRows.standsApart(remarks.get(i - 1), remarks.get(i))) {
        rows.add(AttributedString.EMPTY);
      }
      rows.addAll(RemarkRows.of(remarks.get(i), width, details));
    }
  }

  /// Keeps about the same words at the top, and the place among the matches.
  private void layOutAgain() {
    int match = matchingRows().indexOf(found);
    int remark = (int) starts.stream().filter(start -> start <= top).count() - 1;
    double part =
        remark < 0 ? 0 : (top - starts.get(remark)) / (double) Math.max(1, sizeOf(remark));
    rows.clear();
    starts.clear();
    layOut();
    top = remark < 0 ? 0 : starts.get(remark) + (int) (part * sizeOf(remark));
    List<Integer> hits = matchingRows();
    found = match >= 0 && match < hits.size() ? hits.get(match) : -1;
  }

  private int sizeOf(int remark) {
    return (remark + 1 < starts.size() ? starts.get(remark + 1) : rows.size()) - starts.get(remark);
  }

  void toggleDetails() {
    details = !details;
    layOutAgain();
  }

  private int lastTop() {
    layOut();
    return Math.max(0, rows.size() - height);
  }

  void scroll(int by) {
    scrollTo((following ? lastTop() : top) + by);
  }

  void page(double pages) {
    scroll((int) (Math.signum(pages) * Math.max(1, Math.abs(pages) * (height - 1))));
  }

  void scrollTo(int row) {
    top = Math.clamp(row, 0, lastTop());
    following = top == lastTop();
  }

  /// Shows the end, and goes on showing it.
  void follow() {
    following = true;
  }

  /// Puts the start of the last remark in view.
  void showLast() {
    layOut();
    scrollTo(starts.isEmpty() ? 0 : starts.getLast());
  }

  int rowsBelow() {
    return following ? 0 : Math.max(0, lastTop() - top);
  }

  /// Marks `text`, in any case, and shows the last row that has it. Empty text ends the search.
  void seek(String text) {
    sought =
        text.isEmpty()
            ? null
            : Pattern.compile(
                text, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    found = -1;
    step(-1);
  }

  private List<Integer> hits() {
    layOut();
    return matchingRows();
  }

  private List<Integer> matchingRows() {
    Pattern pattern = sought;
    return pattern == null
        ? List.of()
        : IntStream.range(0, rows.size())
            .filter(i -> pattern.matcher(rows.get(i).toString()).find())
            .boxed()
            .toList();
  }

  /// To the row with a match before (-1) or after (1) this one, round the ends.
  void step(int direction) {
    List<Integer> hits = hits();
    if (!hits.isEmpty()) {
      int now = hits.indexOf(found);
      found = now < 0 ? hits.getLast() : hits.get(Math.floorMod(now + direction, hits.size()));
      scrollTo(found - height / 2);
    }
  }

  /// Such as `2 of 5`.
  String progress() {
    List<Integer> hits = hits();
    if (hits.isEmpty()) {
      return sought == null ? "" : "no match";
    }
    return hits.contains(found)
        ? (hits.indexOf(found) + 1) + " of " + hits.size()
        : hits.size() + " found";
  }

  /// At most `newHeight` rows.
  List<AttributedString> view(int newWidth, int newHeight) {
    height = Math.max(1, newHeight);
    if (newWidth != width) {
      width = newWidth;
      layOutAgain();
    }
    scroll(0);
    return IntStream.range(top, Math.min(rows.size(), top + newHeight))
        .mapToObj(i ->
            sought == null
                ? rows.get(i)
                : rows.get(i)
                    .styleMatches(
                        sought, i == found ? Look.NOTICE.inverse().underline() : Look.BAR))
        .toList();
  }
}

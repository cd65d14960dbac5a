package z3ed.rom;

import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.command.Call;
import z3ed.api.picture.Picture;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangeSummary;
import z3ed.api.workspace.ChangedEntry;
import z3ed.api.workspace.Difference;

/// A difference as one HTML page that needs no script and no other file. However many changes there
/// are, it stays small enough to send.
final class DiffPage {
  private static final int MOST_PER_KIND = 300;
  private static final int MOST_PER_ENTRY = 200;
  private static final int MOST_LINES = 20_000;
  private static final int LONGEST_LINE = 2_000;
  private static final int MOST_PICTURE_TEXT = 12 * RomBytes.MIB;

  /// More changes than this are folded away.
  private static final int MOST_OPEN = 12;

  /// A picture narrower than this is shown at twice its size.
  private static final int SMALL = 300;

  private final Difference difference;
  private final Call call;
  private final List<List<ChangedEntry>> kinds;
  private final StringBuilder page = new StringBuilder();
  private final Map<String, String> figures = new HashMap<>();
  private boolean picturesLeftOut;

  DiffPage(Difference difference, Call call) {
    this.difference = difference;
    this.call = call;
    kinds = List.copyOf(ChangedEntry.byKind(difference.entries()));
  }

  /// `patterns` are what the difference was narrowed to.
  String html(String heading, List<String> patterns) {
    drawInTurns();
    add(
        """
        <!DOCTYPE html>
        <html lang="en">
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%s</title>
        """,
        heading);
    page.append("<style>\n").append(Text.resource(DiffPage.class, "diff.css")).append("</style>\n");
    add("<h1 id=\"top\">%s</h1>\n", heading);
    if (!patterns.isEmpty()) {
      add("<p>Only %s.</p>\n", String.join(", ", patterns));
    }
    addSummary();
    int sections = kinds.stream().mapToInt(kind -> shown(kind).size()).sum();
    int perEntry = Math.clamp(MOST_LINES / Math.max(sections, 1), 1, MOST_PER_ENTRY);
    for (int i = 0; i < kinds.size(); i++) {
      addKind(i, perEntry);
    }
    return page.append("</html>\n").toString();
  }

  private static List<ChangedEntry> shown(List<ChangedEntry> kind) {
    return kind.subList(0, Math.min(kind.size(), MOST_PER_KIND));
  }

  /// The kinds take turns, so that a hundred maps leave room for the one changed room.
  private void drawInTurns() {
    int size = 0;
    for (int turn = 0; turn < MOST_PER_KIND; turn++) {
      for (List<ChangedEntry> kind : kinds) {
        if (turn < kind.size()) {
          call.checkCancelled();
          String figure = difference.draw(kind.get(turn)).map(DiffPage::figures).orElse("");
          size += figure.length();
          if (size > MOST_PICTURE_TEXT) {
            picturesLeftOut = true;
            return;
          }
          figures.put(kind.get(turn).path(), figure);
        }
      }
    }
  }

  private static String figures(Difference.Pictures pictures) {
    return "<div class=\"pair\">%s%s</div>\n"
        .formatted(figure("Before", pictures.before()), figure("After", pictures.after()));
  }

  private static String figure(String when, Picture picture) {
    int scale = picture.width() < SMALL ? 2 : 1;
    return "<figure><figcaption>%s</figcaption><img alt=\"%s\" width=\"%s\" height=\"%s\" src=\"data:image/png;base64,%s\"></figure>"
        .formatted(
            when,
            when,
            scale * picture.width(),
            scale * picture.height(),
            Base64.getEncoder().encodeToString(picture.png().toArray()));
  }

  private void addSummary() {
    ChangeSummary summary = difference.summary();
    add(
        "<p>%s.</p>\n<table>\n",
        kinds.isEmpty() ? "No change" : Numbers.count(summary.changes(), "change"));
    for (int i = 0; i < kinds.size(); i++) {
      ChangeSummary.Kind kind = summary.kinds().get(i);
      add(
          "<tr><td>%s<th><a href=\"#kind-%s\">%s</a><td>%s\n",
          kind.changes(), i, kind.name(), kind.which());
    }
    add("</table>\n");
    difference.notes().forEach(note -> add("<p class=\"note\">%s</p>\n", note));
    if (picturesLeftOut) {
      add(
          "<p class=\"note\">To keep this page small, not every entry is drawn. --entry makes a page of fewer.</p>\n");
      call.warn("the page has no room for every picture; --entry makes one of fewer entries");
    }
  }

  private void addKind(int index, int perEntry) {
    List<ChangedEntry> kind = kinds.get(index);
    List<ChangedEntry> shown = shown(kind);
    add("<h2 id=\"kind-%s\">%s <a href=\"#top\">summary</a></h2>\n", index, kind.getFirst().kind());
    if (shown.size() > 1) {
      add("<nav>\n");
      for (ChangedEntry entry : shown) {
        add(
            "<a href=\"#%s\"><small>%s</small> %s</a>\n",
            entry.path(), entry.changes().size(), entry.title());
      }
      add("</nav>\n");
    }
    if (shown.size() < kind.size()) {
      add(
          "<p class=\"note\">Not on this page: %s</p>\n",
          ChangeListing.rest(kind.subList(shown.size(), kind.size())));
    }
    shown.forEach(entry -> addEntry(entry, perEntry));
  }

  private void addEntry(ChangedEntry entry, int most) {
    List<Change> changes = entry.changes();
    add("<section id=\"%1$s\">\n<h3>%2$s <code>%1$s</code></h3>\n", entry.path(), entry.title());
    String figure = figures.get(entry.path());
    page.append(figure == null ? "" : figure);
    add(
        "<details%s><summary>%s</summary>\n<ul>\n",
        changes.size() <= MOST_OPEN || figure == null || figure.isEmpty() ? " open" : "",
        Numbers.count(changes.size(), "change"));
    changes.stream().limit(most).forEach(change -> add("<li>%s\n", line(entry, change)));
    if (changes.size() > most) {
      add(
          "<li class=\"note\">and %s more: z3ed rom diff --entry %s\n",
          changes.size() - most, entry.path());
    }
    add("</ul></details>\n</section>\n");
  }

  /// Without the title, which stands above it.
  private static String line(ChangedEntry entry, Change change) {
    String title = entry.title() + ", ";
    String line =
        change.summary().substring(change.summary().startsWith(title) ? title.length() : 0);
    return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
  }

  /// All text but the pictures' comes in here, and is escaped.
  @SuppressWarnings("AnnotateFormatMethod") // Its annotation is no dependency of ours.
  private void add(String markup, Object... texts) {
    page.append(markup.formatted(Stream.of(texts).map(DiffPage::escaped).toArray()));
  }

  private static String escaped(Object text) {
    return Text.oneLine(text.toString())
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}

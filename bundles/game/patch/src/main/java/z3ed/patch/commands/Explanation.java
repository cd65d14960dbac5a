package z3ed.patch.commands;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangeSummary;
import z3ed.patch.Identity;

/// What `patch info` says.
///
/// @param bytes the patch's size
/// @param source the ROM that it needs, which IPS does not tell
/// @param release the clean release that `source` is, if it is one
/// @param target the ROM that it makes
/// @param carriedBytes how many bytes of the result a BPS or IPS patch spells out
/// @param summary null, like `changes`, unless its source is at hand
public record Explanation(
    String file,
    String format,
    int bytes,
    @Nullable Identity source,
    @Nullable String release,
    @Nullable Identity target,
    @Nullable String metadata,
    @Nullable Integer carriedBytes,
    Status status,
    List<String> notes,
    @Nullable ChangeSummary summary,
    @Nullable List<Change> changes)
    implements Report {
  private static final int LONGEST_METADATA = 200;

  /// How the patch stands to the ROM.
  public enum Status {
    NO_ROM("none was given"),
    FITS("the patch applies to it"),
    FITS_BASE("the patch applies to its base, and would be merged with its edits"),
    APPLIED("the patch is already applied to it"),
    WRONG_SOURCE("the patch is for another");

    private final String text;

    Status(String text) {
      this.text = text;
    }
  }

  @Override
  public String text() {
    var table =
        new Table()
            .row("Patch", "%s (%s, %s)".formatted(file, format, Numbers.count(bytes, "byte")));
    table.row("Needs", needs());
    if (target != null) {
      table.row("Makes", target);
    }
    if (carriedBytes != null) {
      table.row("Carries", Numbers.count(carriedBytes, "byte") + " of the result");
    }
    if (metadata != null) {
      boolean whole = metadata.length() <= LONGEST_METADATA;
      table.row("Metadata", whole ? metadata : metadata.substring(0, LONGEST_METADATA) + "...");
    }
    var lines = new StringJoiner("\n").add(table.row("ROM", status.text).toString());
    notes.forEach(note -> lines.add(Text.oneLine(note)));
    return lines.add("").add(whatChanges()).toString();
  }

  private String needs() {
    if (source == null) {
      return "not known: IPS does not name its ROM";
    } else if (release != null) {
      return "the clean %s game: %s".formatted(release, source);
    }
    return source + (CopierHeader.isIn(source.size()) ? ", with a copier header" : "");
  }

  private String whatChanges() {
    if (summary == null || changes == null) {
      return "To see what it changes, give the ROM that it needs with --base.";
    }
    return changes.isEmpty()
        ? "It changes nothing in the game."
        : summary.text() + "\n\n" + Change.list(changes, Change.MOST_SHOWN);
  }
}

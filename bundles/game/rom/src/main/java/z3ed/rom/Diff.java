package z3ed.rom;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.EntryPattern;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangeSummary;
import z3ed.api.workspace.CleanBase;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Workspace;

@Verb("rom diff")
@Command(
    description = "List what differs between two ROMs, by meaning. Moved data is no difference.")
public final class Diff implements Query<Diff.Differences> {
  @Option(
      names = "--rom1",
      paramLabel = "FILE",
      description = "The earlier ROM. Default: the project's clean base.")
  @Nullable InputFile first;

  @Option(
      names = "--rom2",
      paramLabel = "FILE",
      description = "The later ROM. Default: the current one.")
  @Nullable InputFile second;

  @Option(
      names = "--entry",
      paramLabel = "ENTRY",
      description =
          "Only this entry or folder, such as overworld/map/5, dungeon or raw. May be repeated.")
  List<String> entries = List.of();

  @Option(names = "--all", description = "Cut no list short.")
  boolean all;

  @Option(
      names = "--bytes",
      description = "List the ranges of bytes that differ, and what each holds.")
  boolean bytes;

  @Option(
      names = "--image",
      paramLabel = "FILE",
      description = "Also draw before and after, as a PNG.")
  @Nullable OutputFile image;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also write one HTML page, with pictures of before and after.")
  @Nullable OutputFile report;

  @Option(names = "--exit-code", description = "Exit with 1 if there are changes.")
  boolean exitCode;

  /// `bytesChanged` and `identical` are of the whole images, byte for byte.
  public record Differences(
      ChangeSummary summary,
      List<Change> changes,
      @Nullable List<ByteListing.Run> ranges,
      List<String> notes,
      List<String> files,
      int bytesChanged,
      boolean identical,
      int size1,
      int size2,
      @JsonIgnore ChangeListing listing)
      implements Report {
    @Override
    public String text() {
      var paragraphs =
          new StringJoiner("\n\n").add(changes.isEmpty() ? noChange() : summary.text());
      if (ranges != null && !ranges.isEmpty()) {
        paragraphs.add(ByteListing.text(ranges, listing.all()));
      } else if (!changes.isEmpty()) {
        paragraphs.add(listing.text());
      }
      notes.forEach(note -> paragraphs.add(Text.oneLine(note)));
      if (!files.isEmpty()) {
        paragraphs.add("Wrote %s.".formatted(Text.oneLine(String.join(" and ", files))));
      }
      return paragraphs.toString();
    }

    private String noChange() {
      if (identical) {
        return "The ROMs are identical.";
      }
      return listing.narrowed()
          ? "No change in those entries."
          : "No change: the ROMs differ only in size, checksum or where data is stored.";
    }
  }

  @Override
  public Differences run(Rom rom, Call call) {
    RomBytes before = CleanBase.require(first, "--rom1", call);
    RomBytes after = second != null ? second.rom().bytes() : rom.bytes();
    Difference difference = call.service(Workspace.class).difference(before, after, call);
    boolean narrowed = !entries.isEmpty();
    if (narrowed) {
      difference = difference.only(entries.stream().map(EntryPattern::new).toList());
    }
    List<Change> changes = difference.changes();
    var files = new ArrayList<String>();
    if (image != null) {
      image.png().write(difference.draw().png());
      files.add(image.name());
    }
    if (report != null) {
      report.write(Bytes.utf8(new DiffPage(difference, call).html(heading(), entries)));
      files.add(report.name());
    }
    if (exitCode && !changes.isEmpty()) {
      call.markFailed();
    }
    return new Differences(
        difference.summary(),
        changes,
        bytes ? difference.bytes().stream().map(ByteListing.Run::of).toList() : null,
        difference.notes(),
        files,
        before.differences(after).size(),
        before.equals(after),
        before.size(),
        after.size(),
        new ChangeListing(difference.entries(), narrowed, all));
  }

  /// With no folders, as the page is for passing on.
  private String heading() {
    return "From %s to %s"
        .formatted(
            first == null ? "the base" : new File(first.name()).getName(),
            second == null ? "the current ROM" : new File(second.name()).getName());
  }
}

package z3ed.rom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.RomBytes;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Change;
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
      names = "--image",
      paramLabel = "FILE",
      description = "Also draw before and after, as a PNG.")
  @Nullable OutputFile image;

  @Option(names = "--exit-code", description = "Exit with 1 if there are changes.")
  boolean exitCode;

  /// `identical` means the same byte for byte.
  public record Differences(
      List<Change> changes, int bytesChanged, boolean identical, int size1, int size2)
      implements Report {
    @Override
    public String text() {
      if (changes.isEmpty()) {
        return identical
            ? "The ROMs are identical."
            : "No change: the ROMs differ only in size, checksum or where data is stored.";
      }
      return Change.list(changes, Integer.MAX_VALUE)
          + "\n"
          + Change.total(changes, bytesChanged)
          + ".";
    }
  }

  @Override
  public Differences run(Rom rom, Call call) {
    RomBytes before = Base.orProjects(first, "--rom1", call);
    RomBytes after = second != null ? second.rom().bytes() : rom.bytes();
    Workspace workspace = call.service(Workspace.class);
    List<Change> changes = workspace.diff(before, after, call);
    if (image != null) {
      image.write(workspace.drawDiff(before, after, call).png());
    }
    if (exitCode && !changes.isEmpty()) {
      call.markFailed();
    }
    return new Differences(
        changes,
        before.differences(after).size(),
        before.equals(after),
        before.size(),
        after.size());
  }
}

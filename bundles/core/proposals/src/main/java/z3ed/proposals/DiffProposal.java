package z3ed.proposals;

import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.ai.Spending;
import z3ed.api.command.Action;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Workspace;

@Verb("agent diff")
@Command(description = "Show what a proposal changes. Without an id, the latest pending one.")
public final class DiffProposal implements Action<DiffProposal.Review> {
  @Mixin Which which;

  @Option(
      names = "--image",
      paramLabel = "FILE",
      description = "Also draw before and after as a PNG, with the changes outlined.")
  @Nullable OutputFile image;

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description = "For a proposal made by yaze: the ROM that it started from.")
  @Nullable InputFile base;

  public record Review(
      String proposalId,
      Status status,
      String prompt,
      @Nullable String provider,
      @Nullable Spending usage,
      @Nullable String rom,
      List<String> commands,
      List<Change> changes,
      int bytesChanged,
      List<String> notes,
      List<String> files,
      @Nullable String image,
      List<String> log)
      implements Report {
    @Override
    public String text() {
      var table =
          new Table().row("Proposal", proposalId + " (" + status + ")").row("Prompt", prompt);
      Stream.ofNullable(rom).forEach(path -> table.row("ROM", path));
      Stream.ofNullable(usage)
          .filter(spent -> !spent.model().isEmpty())
          .forEach(spent -> table.row("Model", spent.summary()));
      commands.forEach(command -> table.row("Command", command));
      files.forEach(file -> table.row("File", file));
      Stream.ofNullable(image).forEach(path -> table.row("Picture", path));
      var lines = new StringJoiner("\n").add(table + "\n");
      if (!changes.isEmpty()) {
        lines.add(Change.list(changes, Integer.MAX_VALUE));
      }
      notes.forEach(note -> lines.add(Text.oneLine(note)));
      return lines.add(Change.total(changes, bytesChanged) + ".").toString();
    }
  }

  @Override
  public Review run(Invocation anyRom) {
    Store store = Store.of(anyRom);
    Proposal proposal = which.given().map(store::get).orElseGet(() -> latestPending(store, anyRom));
    Invocation caller = Which.forRomOf(proposal, anyRom);
    RomBytes before = Accept.baseOf(proposal, base).orElseGet(() -> currentInPlaceOfBase(caller));
    RomBytes after = proposal.result();
    Workspace workspace = caller.service(Workspace.class);
    if (image != null) {
      image.write(workspace.drawDiff(before, after, caller).png());
    }
    return new Review(
        proposal.id(),
        proposal.status(caller),
        proposal.prompt(),
        proposal.provider().orElse(null),
        proposal.spending().orElse(null),
        proposal.rom().map(Path::toString).orElse(null),
        proposal.commands(),
        workspace.diff(before, after, caller),
        before.differences(after).size(),
        proposal.notes(),
        proposal.files(),
        image == null ? null : image.name(),
        proposal.log());
  }

  private static RomBytes currentInPlaceOfBase(Invocation caller) {
    RomBytes current = caller.romFile().bytes();
    caller.warn(
        "yaze recorded no base, so this compares with the ROM as it is now, later edits included; --base names the ROM that it started from");
    return current;
  }

  private static Proposal latestPending(Store store, Invocation caller) {
    if (caller.namedRom().isPresent()) {
      var _ = caller.romFile();
    }
    return store.list(caller.currentRom(), caller).reversed().stream()
        .filter(proposal -> proposal.status(caller) == Status.PENDING)
        .findFirst()
        .orElseThrow(() ->
            new UserError("there is no pending proposal").hint("`z3ed agent list` shows them all"));
  }
}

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
import z3ed.api.workspace.ChangeSummary;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Proposals.Status;
import z3ed.api.workspace.Review;
import z3ed.api.workspace.Verdict;
import z3ed.api.workspace.Workspace;

@Verb("agent diff")
@Command(description = "Show what a proposal changes. Without an id, the latest pending one.")
public final class DiffProposal implements Action<DiffProposal.Shown> {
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

  public record Shown(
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
      List<String> log,
      ChangeSummary summary,
      @Nullable Verdict verdict)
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
      if (changes.size() > Change.MOST_SHOWN) {
        lines.add(summary.text() + "\n");
      }
      if (!changes.isEmpty()) {
        lines.add(Change.list(changes, Integer.MAX_VALUE));
      }
      notes.forEach(note -> lines.add(Text.oneLine(note)));
      lines.add(Change.total(changes, bytesChanged) + ".");
      Stream.ofNullable(verdict).forEach(policies -> lines.add("\n" + policies.text()));
      return lines.toString();
    }
  }

  @Override
  public Shown run(Invocation anyRom) {
    Store store = Store.of(anyRom);
    Proposal proposal = which.given().map(store::get).orElseGet(() -> latestPending(store, anyRom));
    Invocation caller = Which.forRomOf(proposal, anyRom);
    RomBytes before = Accept.baseOf(proposal, base).orElseGet(() -> currentInPlaceOfBase(caller));
    RomBytes after = proposal.result();
    Workspace workspace = caller.service(Workspace.class);
    if (image != null) {
      image.png().write(workspace.drawDiff(before, after, caller).png());
    }
    Difference difference = workspace.difference(before, after, caller);
    Status status = proposal.status(caller);
    proposal.wasShown(Review.DIFF, caller);
    return new Shown(
        proposal.id(),
        status,
        proposal.prompt(),
        proposal.provider().orElse(null),
        proposal.spending().orElse(null),
        new Whereabouts(anyRom).romOf(proposal).map(Path::toString).orElse(null),
        proposal.commands(),
        difference.changes(),
        before.differences(after).size(),
        proposal.notes(),
        proposal.files(),
        image == null ? null : image.name(),
        proposal.log(),
        difference.summary(),
        status == Status.PENDING ? verdict(proposal, before, caller) : null);
  }

  private static @Nullable Verdict verdict(Proposal proposal, RomBytes base, Invocation caller) {
    try {
      return caller
          .service(Workspace.class)
          .judge(caller, proposal.id(), () -> proposal.mergedInto(caller, base))
          .orElse(null);
    } catch (UserError e) {
      caller.warn(
          "the policies have no verdict, as it cannot be merged into the ROM: " + e.getMessage());
      return null;
    }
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
    return store
        .latestPending(caller)
        .orElseThrow(() ->
            new UserError("there is no pending proposal").hint("`z3ed agent list` shows them all"));
  }
}

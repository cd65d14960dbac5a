package z3ed.proposals;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Proposals.Status;

@Verb("agent list")
@Command(description = "List the current ROM's proposals, or all when there is no current ROM.")
public final class ListProposals implements Action<ListProposals.Listing> {
  @Option(
      names = "--status",
      paramLabel = "STATUS",
      description = "Only those that are pending, accepted or rejected.")
  @Nullable Status status;

  @Option(names = "--all", description = "Those of every ROM.")
  boolean all;

  /// A proposal, which `z3ed` or `yaze` made.
  public record Entry(
      String id,
      Status status,
      String created,
      String prompt,
      @Nullable String rom,
      String madeBy) {}

  public record Listing(List<Entry> proposals) implements Report {
    @Override
    public String text() {
      var table = new Table("Id", "Status", "ROM", "Prompt");
      for (Entry entry : proposals) {
        table.row(
            entry.id(),
            entry.status(),
            entry.rom() == null ? "(made by yaze)" : Path.of(entry.rom()).getFileName(),
            entry.prompt());
      }
      return proposals.isEmpty()
          ? "No proposals. `z3ed agent run` makes one, and --all lists those of other ROMs."
          : table.toString();
    }
  }

  @Override
  public Listing run(Invocation caller) {
    if (caller.namedRom().isPresent()) {
      // A mistyped name must not look like a ROM with no proposals.
      var _ = caller.romFile();
    }
    var roms = new Whereabouts(caller);
    return new Listing(
        Store.of(caller).list(roms, all, Store.warning(caller)).stream()
            .map(p ->
                new Entry(
                    p.id(),
                    p.status(caller),
                    p.created().toString(),
                    p.prompt(),
                    roms.romOf(p).map(Path::toString).orElse(null),
                    p.isYazes() ? "yaze" : "z3ed"))
            .filter(entry -> status == null || entry.status() == status)
            .toList());
  }
}

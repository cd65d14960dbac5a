package z3ed.policy;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.store.AtomicFile;

@Verb("policy audit")
@Command(description = "Show who overrode a policy, when and why. With --rom, for that ROM only.")
public final class Audit implements Action<Audit.Overrides> {
  public record Overrides(List<AuditLog.Entry> overrides) implements Report {
    @Override
    public String text() {
      return overrides.isEmpty()
          ? "No policy has been overridden."
          : overrides.stream().map(Overrides::describe).collect(joining("\n\n"));
    }

    private static String describe(AuditLog.Entry entry) {
      var table =
          new Table()
              .row("When", entry.time())
              .row("Who", entry.user())
              .row("ROM", entry.rom())
              .row("What", "%s (%s)".formatted(entry.command(), entry.amount()))
              .row("Why", entry.reason());
      entry.objections().forEach(objection -> table.row("Despite", objection));
      return table.toString();
    }
  }

  @Override
  public Overrides run(Invocation caller) {
    Optional<String> rom = caller.namedRom().map(AtomicFile::resolve).map(Path::toString);
    List<AuditLog.Entry> all =
        new AuditLog(caller.dataDir())
            .entries(damage -> {
              caller.warn(damage);
              caller.markFailed();
            });
    return new Overrides(
        all.stream().filter(entry -> rom.map(entry.rom()::equals).orElse(true)).toList());
  }
}

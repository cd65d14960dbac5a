package z3ed.api.workspace;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.rom.EntryPattern;
import z3ed.api.rom.Preference;
import z3ed.api.rom.Transaction;

/// `--prefer`, for a command that merges to mix in.
public final class PreferOption implements Preference {
  @Option(
      names = "--prefer",
      paramLabel = "SIDE[:ENTRY]",
      description =
          "Settle clashes for ours (the ROM) or theirs: all, or those in one entry or folder, as in theirs:overworld/map/5. May be repeated; the last that names an entry wins.")
  List<String> choices = List.of();

  private record Choice(Transaction.Side side, @Nullable EntryPattern where) {}

  /// Throws [UserError] for a choice that is mistyped, even if there is no clash.
  public Preference checked() {
    var _ = sideFor("");
    return this;
  }

  @Override
  public Transaction.@Nullable Side sideFor(String entry) {
    List<Choice> all = choices.reversed().stream().map(PreferOption::parse).toList();
    return Stream.concat(
            all.stream().filter(choice -> choice.where() != null && choice.where().matches(entry)),
            all.stream().filter(choice -> choice.where() == null))
        .map(Choice::side)
        .findFirst()
        .orElse(null);
  }

  private static Choice parse(String text) {
    String[] parts = text.split(":", 2);
    return new Choice(
        Stream.of(Transaction.Side.values())
            .filter(side -> side.name().equalsIgnoreCase(parts[0]))
            .findFirst()
            .orElseThrow(() ->
                UserError.usage("--prefer takes ours or theirs, not '%s'".formatted(parts[0]))
                    .hint("for one entry: --prefer theirs:overworld/map/0x05")),
        parts.length > 1 ? new EntryPattern(parts[1]) : null);
  }
}

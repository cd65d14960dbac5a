package z3ed.api.workspace;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.UserError;

/// The options that every edit takes. An [Action] that edits mixes them in itself.
public final class EditOptions {
  @Option(names = "--dry-run", description = "Show what would change, and write nothing.")
  public boolean dryRun;

  @Option(names = "--sandbox", description = "Make a proposal, and leave the ROM alone.")
  public boolean sandbox;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write the edited ROM here, and leave the ROM alone.")
  public @Nullable Path output;

  @Option(names = "--no-expand", description = "Fail rather than grow the ROM to make room.")
  public boolean noExpand;

  @Option(
      names = "--force",
      description =
          "Allow a layout that ZScream would misread, or a table that seems to lie in code.")
  public boolean force;

  @Option(names = "--yes", description = "Go ahead in spite of a policy's warnings.")
  public boolean yes;

  @Option(names = "--override", description = "Go ahead though a policy blocks it. This is logged.")
  public boolean override;

  @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for --override.")
  public @Nullable String reason;

  /// No option: a command sets it if nobody will see the list of changes. Exact bytes that go to
  /// `--output` are then not compared with the ROM, unless a policy needs that.
  public boolean brief;

  /// No option: a command sets it to save its edit with this copier header, in the same step.
  public @Nullable Bytes copierHeader;

  /// Throws a usage error for options that do not go together.
  public void check() {
    if (sandbox && output != null) {
      throw UserError.usage("--sandbox and --output cannot be used together");
    } else if (override && (reason == null || reason.isBlank())) {
      throw UserError.usage("--override needs --reason, for the log");
    } else if (!override && reason != null) {
      throw UserError.usage("--reason goes with --override");
    }
  }

  /// Whether the ROM's own file is to be written.
  public boolean inPlace() {
    return !dryRun && !sandbox && output == null;
  }
}

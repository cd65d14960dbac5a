package z3ed.api.workspace;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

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
      description = "Use a layout that ZScream would misread, though it saved this ROM.")
  public boolean force;

  /// Whether the ROM's own file is to be written.
  public boolean inPlace() {
    return !dryRun && !sandbox && output == null;
  }
}

package z3ed.harness.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.RomFile;
import z3ed.harness.script.Runner;

/// Gives each attempt at a test a new workbench on a new copy, so that none passes by what an
/// earlier one did.
final class Rehearsal implements Runner.Stage, AutoCloseable {
  private final Invocation caller;
  private final RomFile rom;
  private final boolean headless;
  private final Path allowed;
  private final Path pictures;
  private @Nullable Throwaway copy;
  private @Nullable OwnWorkbench workbench;
  private boolean saved;

  /// @param allowed the folder for the screenshots that steps name, and `pictures` that for the
  ///   rest
  Rehearsal(Invocation caller, RomFile rom, boolean headless, Path allowed, Path pictures) {
    this.caller = caller;
    this.rom = rom;
    this.headless = headless;
    this.allowed = allowed;
    this.pictures = pictures;
  }

  @Override
  public void reset() {
    close();
    copy = Throwaway.of(caller, rom);
    workbench = copy.open(headless, allowed, pictures);
  }

  @Override
  public JsonNode perform(String operation, JsonNode request) {
    return Objects.requireNonNull(workbench).perform(operation, request);
  }

  /// Whether any of the copies so far was.
  boolean wasSaved() {
    return saved || (copy != null && copy.wasSaved());
  }

  @Override
  public void close() {
    try (var _ = copy;
        var _ = workbench) {
      saved = wasSaved();
    } finally {
      copy = null;
      workbench = null;
    }
  }
}

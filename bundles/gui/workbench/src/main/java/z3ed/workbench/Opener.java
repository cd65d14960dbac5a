package z3ed.workbench;

import static java.util.Objects.requireNonNullElse;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.workbench.api.Launch;
import z3ed.workbench.api.Workbench;
import z3ed.workbench.api.Workbenches;
import z3ed.workbench.document.Running;
import z3ed.workbench.window.Theme;

/// Finds a display, builds the window, and fills it.
@Service(Workbenches.class)
public final class Opener implements Workbenches {
  @Override
  public Workbench open(Invocation caller, Launch launch) {
    var log = new Log(caller);
    Theme theme = Preferences.theme(caller);
    Path rom = launch.rom();
    // The ROM is read while the toolkit starts, and a wrong one opens no window.
    var document =
        CompletableFuture.supplyAsync(
            () -> rom == null ? null : caller.afresh(fresh -> RomActions.load(rom, fresh)));
    if (!launch.headless()) {
      requireDisplay();
    }
    Bench bench =
        join(
            CompletableFuture.supplyAsync(
                () -> {
                  theme.install();
                  return new Bench(caller, launch, log, theme);
                },
                SwingUtilities::invokeLater));
    return bench.start(join(document));
  }

  private static void requireDisplay() {
    // The launcher turns the display off for all other commands.
    System.clearProperty("java.awt.headless");
    String reason = "there is no display";
    try {
      if (!GraphicsEnvironment.isHeadless()) {
        Toolkit.getDefaultToolkit();
        return;
      }
    } catch (AWTError | LinkageError e) {
      reason = String.valueOf(e.getMessage());
    }
    throw new UserError("cannot open a window: " + reason)
        .hint("with --headless the workbench runs off screen, for the harness");
  }

  private static <T extends @Nullable Object> T join(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException e) {
      throw Running.asUserError(requireNonNullElse(e.getCause(), e));
    }
  }
}

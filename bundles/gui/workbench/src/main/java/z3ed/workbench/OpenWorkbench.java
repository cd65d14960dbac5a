package z3ed.workbench;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.workbench.api.Launch;
import z3ed.workbench.api.Workbenches;

@Verb("gui")
@OwnProcess
@Command(
    description = "Open the workbench: editors, proposals and the chat in one window.",
    footer = {"", "With no ROM it starts on a welcome view, which offers the demo."})
public final class OpenWorkbench implements Action<OpenWorkbench.Closed> {
  @Option(names = "--rom-file", paramLabel = "FILE", description = "The same as --rom.")
  @Nullable Path rom;

  @Option(names = "--headless", description = "Run off screen, with no display, for the harness.")
  boolean headless;

  @Option(
      names = "--enable-test-harness",
      description = "Let programs on this machine operate the workbench, over gRPC.")
  boolean harness;

  @Option(
      names = "--test-harness-port",
      paramLabel = "N",
      description = "The harness's port; 0 takes a free one. Default: 50052.")
  @Nullable Integer port;

  @Option(
      names = "--harness-folder",
      paramLabel = "DIR",
      description =
          "The only folder whose files the harness's clients may name. Default: this one.")
  @Nullable Path folder;

  @Option(
      names = "--allow-direct-writes",
      description = "Let RomService write the ROM. Otherwise each write is a proposal.")
  boolean directWrites;

  @Option(
      names = "--log-level",
      paramLabel = "LEVEL",
      description = "debug, info, warn or error. Default: $YAZE_LOG_LEVEL, else info.")
  @Nullable String logLevel;

  /// There is nothing to say.
  public record Closed() implements Report {
    @Override
    public String text() {
      return "";
    }
  }

  @Override
  public Closed run(Invocation typed) {
    if (rom != null && typed.namedRom().isPresent()) {
      throw UserError.usage("give --rom or --rom-file, and not both");
    } else if (port != null) {
      Numbers.within("the port", port, 0, 65535);
    }
    if (folder != null && !Files.isDirectory(folder)) {
      throw UserError.usage(folder + " is not a folder");
    }
    Invocation caller =
        logLevel == null ? typed : typed.withSettings(Map.of(Log.LEVEL.key(), logLevel));
    var launch =
        new Launch(
            rom != null ? rom : caller.currentRom().orElse(null),
            headless,
            harness,
            port,
            requireNonNullElse(folder, caller.cwd()),
            directWrites,
            false);
    caller.service(Workbenches.class).open(caller, launch).awaitClosed();
    return new Closed();
  }
}

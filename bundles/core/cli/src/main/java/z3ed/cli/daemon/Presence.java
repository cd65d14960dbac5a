package z3ed.cli.daemon;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.command.Report;

/// Whether there is a daemon for this user, build and data folder.
public record Presence(boolean running, @Nullable Long pid) implements Report {
  static Presence of(Path addressFile) {
    Optional<Long> pid =
        Address.read(addressFile).flatMap(Address::process).map(ProcessHandle::pid);
    return new Presence(pid.isPresent(), pid.orElse(null));
  }

  @Override
  public String text() {
    return running
        ? "The daemon is running, as process %d.".formatted(pid)
        : "The daemon is not running.";
  }
}

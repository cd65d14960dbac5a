package z3ed.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.System.Logger.Level;
import java.util.Locale;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;

/// Lines on standard error, down to a level.

final class Log {
  static final Setting LEVEL =
      Setting.of(
              "workbench.log_level",
              "What the workbench logs: debug, info, warn or error.",
              "info",
              "YAZE_LOG_LEVEL")
          .checkedBy((_, caller) -> level(caller));

  private final PrintStream err;
  private final Level least;

  Log(Invocation caller) {
    err = new PrintStream(caller.streams().err(), true, UTF_8);
    least = level(caller);
  }

  private static Level level(Call call) {
    String name = call.setting(LEVEL).orElseThrow();
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "debug", "trace" -> Level.DEBUG;
      case "info" -> Level.INFO;
      case "warn", "warning" -> Level.WARNING;
      case "error", "fatal" -> Level.ERROR;
      default ->
          throw UserError.usage(
              "the log level is debug, info, warn or error, and not '%s'".formatted(name));
    };
  }

  void write(Level level, String text) {
    if (level.getSeverity() >= least.getSeverity()) {
      String label = level == Level.INFO ? "" : level.name().toLowerCase(Locale.ROOT) + ": ";
      err.println(label + Text.inert(text.replace("\t", "  ")));
    }
  }

  void write(Level level, UserError error) {
    write(level, error.getMessage());
    if (error.getCause() != null) {
      var trace = new StringWriter();
      error.getCause().printStackTrace(new PrintWriter(trace));
      write(Level.DEBUG, trace.toString().strip());
    }
  }
}

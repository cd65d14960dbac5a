package z3ed.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// The options of the whole program. [Arguments] reads the last three before any command is known;
/// they are declared here for help, and so that a wrong value is refused.
final class ProgramOptions {
  @Option(
      names = "--rom",
      paramLabel = "FILE",
      description = "The ROM. Default: $Z3ED_ROM, else the project's.")
  @Nullable Path rom;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text, json or yaml.")
  Format format = Format.TEXT;

  @Option(names = "--verbose", description = "Show the stack trace of an error.")
  boolean verbose;

  @Option(
      names = {"-h", "--help"},
      description = "Show help.")
  boolean help;
}

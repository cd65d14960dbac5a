package z3ed.patch.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.command.InputFile;

/// What `patch apply` and `patch info` both take.
final class PatchOptions {
  /// Whether an IPS patch's offsets count a copier header.
  enum PatchHeader {
    AUTO,
    YES,
    NO
  }

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description =
          "The ROM that the patch was made for, if this one has edits of its own. Default: the project's clean base.")
  @Nullable InputFile base;

  @Option(
      names = "--patch-header",
      arity = "0..1",
      fallbackValue = "yes",
      paramLabel = "WHETHER",
      description =
          "Whether an IPS patch was made for a ROM with a copier header: yes, no, or auto (the default) to go by the evidence.")
  PatchHeader header = PatchHeader.AUTO;
}

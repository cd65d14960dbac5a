package z3ed.palette.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.palette.file.FileFormat;
import z3ed.palette.file.Layout;

/// The arguments that export and import share.
final class Transfer {
  @Mixin One palette;

  @Option(
      names = "--file-format",
      paramLabel = "FORMAT",
      description = "jasc, gpl, act, riff, tpl, col, rgb (YY-CHR) or raw.")
  @Nullable FileFormat format;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "packed, as in the ROM, or rows: 16 to a row, the transparent colour first.")
  @Nullable Layout layout;
}

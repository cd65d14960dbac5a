package z3ed.graphics.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.UserError;
import z3ed.graphics.picture.Drawing;

/// The options that export and import share.
final class Transfer {
  @Option(
      names = "--sheet",
      paramLabel = "SHEET",
      description = "A sheet from 0 to 0xDE, or link. Default, with a .zip file: all.")
  String sheet = "all";

  @Option(
      names = "--file-format",
      paramLabel = "FORMAT",
      description = "png, or raw for planar bytes. Default: by the file's name.")
  @Nullable FileFormat format;

  /// Those that an archive is to hold or supply.
  List<Drawing> some(Names names) {
    return isAll() ? Drawing.all() : List.of(one(names));
  }

  Drawing one(Names names) {
    if (isAll()) {
      throw UserError.usage("name one sheet with --sheet N or --sheet link")
          .hint("only a .zip file holds all of them");
    }
    return Drawing.parse(sheet, names);
  }

  private boolean isAll() {
    return sheet.equalsIgnoreCase("all");
  }
}

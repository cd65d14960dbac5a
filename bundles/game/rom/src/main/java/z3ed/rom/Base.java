package z3ed.rom;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// The ROM that changes are measured from.
final class Base {
  private Base() {}

  static RomBytes orProjects(@Nullable InputFile given, String option, Call call) {
    if (given != null) {
      return given.rom().bytes();
    }
    if (call.isConfined()) {
      // A sandbox opens no other ROM, so it measures from where it started.
      return call.romFile().bytes();
    }
    Path base = call.service(Workspace.class).romsOf(call.project()).base();
    if (base == null) {
      throw UserError.usage(
          "%s is needed, as there is no project with a clean base".formatted(option));
    }
    return RomFile.read(base).bytes();
  }
}

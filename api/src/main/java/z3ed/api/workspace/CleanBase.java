package z3ed.api.workspace;

import java.nio.file.Files;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Project;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;

/// The ROM that a command measures changes from: the one `given` with its option, or else the
/// project's.
public final class CleanBase {
  private CleanBase() {}

  /// A fresh clone does not have the project's yet, and a sandbox opens no other ROM.
  public static Optional<RomFile> find(@Nullable InputFile given, Call call) {
    if (given != null || call.isConfined()) {
      return Optional.ofNullable(given).map(InputFile::rom);
    }
    Optional<RomFile> base =
        call.project()
            .base()
            .filter(Files::exists)
            .map(file -> call.service(Workspace.class).read(file, call));
    base.ifPresent(found -> call.project().requireClean(found.bytes()));
    return base;
  }

  /// As [#find], but a sandbox measures from where it started. Throws [UserError], asking for
  /// `option`, if there is none.
  public static RomBytes require(@Nullable InputFile given, String option, Call call) {
    if (given == null && call.isConfined()) {
      call.warn("this measures from the ROM as the sandbox found it, not from the clean base");
      return call.romFile().bytes();
    }
    return find(given, call).orElseThrow(() -> missing(option, call.project())).bytes();
  }

  private static UserError missing(String option, Project project) {
    return project
        .base()
        .map(file ->
            UserError.usage("the project's clean base %s is not there".formatted(file))
                .hint("copy your clean ROM there, or name it each time with " + option))
        .orElseGet(
            () -> UserError.usage(option + " is needed, as there is no project with a clean base"));
  }
}

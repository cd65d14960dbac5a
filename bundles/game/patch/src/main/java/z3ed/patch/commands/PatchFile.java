package z3ed.patch.commands;

import java.util.function.Supplier;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.InputFile;
import z3ed.patch.Patch;

/// A patch, whose errors name its file.
record PatchFile(String name, int size, Patch patch) {
  static PatchFile read(InputFile file) {
    Bytes content = file.read(Patch.LIMIT);
    return new PatchFile(file.name(), content.size(), in(file.name(), () -> Patch.parse(content)));
  }

  Bytes apply(Bytes source) {
    return in(name, () -> patch.apply(source));
  }

  static <T> T in(String name, Supplier<T> work) {
    try {
      return work.get();
    } catch (UserError e) {
      throw e.in(name);
    }
  }
}

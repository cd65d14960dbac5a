package z3ed.e2e.fuzz;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;

/// Jazzer's entry point, which `distro/fuzz` starts. It finds these methods by their names.
public final class Fuzz {
  static final Map<String, Supplier<Target>> TARGETS =
      Map.of(
          "compression", Streams::new,
          "codecs", Tables::new,
          "patches", Patches::new,
          "palettes", Palettes::new,
          "scripts", Scripts::new,
          "messages", Messages::new);

  private static Target target;

  private Fuzz() {}

  /// Takes the target's name, and the folder for its seeds.
  public static void fuzzerInitialize(String[] args) {
    target = TARGETS.get(args[0]).get();
    for (Bytes seed : target.seeds()) {
      AtomicFile.write(Path.of(args[1], "seed-" + seed.crc32()), seed);
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    mayRefuse(() -> target.check(Bytes.copyOf(input)));
  }

  /// A refusal is fine, unless z3ed blames itself.
  static void mayRefuse(Runnable work) {
    try {
      work.run();
    } catch (UserError e) {
      String said = e.getMessage() + e.hints();
      if (said.contains("this is a bug")) {
        throw new AssertionError(said, e);
      }
    }
  }
}

package z3ed.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.Project;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;

/// A caller's folder and environment, and the places that follow from them.
public record Surroundings(Path cwd, Map<String, String> env) {
  /// An empty variable counts as not set.
  Optional<Path> pathVariable(String name) {
    return Optional.ofNullable(env.get(name)).filter(value -> !value.isEmpty()).map(this::path);
  }

  /// A path as the caller means it. Shells leave the `~` of `--rom=~/x` alone, and so do scripts.
  Path path(String text) {
    try {
      return text.startsWith("~/") || text.startsWith("~" + File.separator)
          ? home().resolve(text.substring(2))
          : cwd.resolve(text);
    } catch (InvalidPathException e) {
      // Windows allows no ? or * in a name.
      throw UserError.usage("'%s' cannot be the name of a file: %s".formatted(text, e.getReason()));
    }
  }

  /// On Windows only some shells set `HOME`, and all must find the same history.
  private Path home() {
    String home = env.getOrDefault(File.separatorChar == '/' ? "HOME" : "USERPROFILE", "");
    return home.isEmpty() ? accountHome() : cwd.resolve(home);
  }

  private Path accountHome() {
    return cwd.resolve(System.getProperty("user.home"));
  }

  Path dataDir() {
    return pathVariable("YAZE_APP_DATA_DIR").orElse(home().resolve(Project.MARK));
  }

  /// The nearest project at or above `folder`, else `folder` itself.
  Project projectAt(Path folder) {
    Path start = AtomicFile.resolve(folder);
    for (Path at = start; at != null; at = at.getParent()) {
      Path mark = at.resolve(Project.MARK);
      if (Files.isDirectory(mark)
          && Stream.of(dataDir(), home().resolve(Project.MARK), accountHome().resolve(Project.MARK))
              .map(AtomicFile::resolve)
              .noneMatch(AtomicFile.resolve(mark)::equals)) {
        return new Project(at);
      }
    }
    return new Project(start);
  }
}

package z3ed.api.command;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Other programs, as the caller's shell would find and start them.
public final class Programs {
  /// Windows leaves these off a program's name.
  private static final List<String> ENDINGS =
      File.separatorChar == '\\' ? List.of(".exe", ".cmd", ".bat", "") : List.of("");

  private Programs() {}

  /// The program of that name on the caller's `PATH`, which Windows spells `Path`. A relative
  /// folder is passed over, as it could lead into a cloned project.
  public static Optional<Path> find(String name, Invocation caller) {
    return caller.env().entrySet().stream()
        .filter(variable ->
            File.separatorChar == '\\'
                ? variable.getKey().equalsIgnoreCase("PATH")
                : variable.getKey().equals("PATH"))
        .flatMap(path -> Stream.of(path.getValue().replace("\"", "").split(File.pathSeparator, -1)))
        .flatMap(folder ->
            ENDINGS.stream()
                .map(ending -> new File(folder, name + ending))
                .filter(_ -> new File(folder).isAbsolute()))
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath)
        .findFirst();
  }

  /// A process with the caller's environment. This process's own may be another caller's.
  public static ProcessBuilder prepare(List<String> command, Path folder, Invocation caller) {
    var builder = new ProcessBuilder(new ArrayList<>(command)).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().putAll(caller.env());
    return builder;
  }
}

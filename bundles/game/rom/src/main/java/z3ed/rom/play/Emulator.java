package z3ed.rom.play;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.Programs;
import z3ed.api.command.Setting;

/// The user's emulator. It comes from their settings alone, and is never looked for from the
/// working directory, which may be a stranger's project.
record Emulator(Path program, List<String> arguments) {
  static final Setting PROGRAM =
      Setting.of(
              "emulator.program",
              "What `play` starts: a whole path, a name on the PATH, or a macOS .app.",
              null,
              "Z3ED_EMULATOR")
          .checkedBy((_, caller) -> program(caller));
  static final Setting ARGUMENTS =
      Setting.of(
              "emulator.arguments",
              "Its arguments. The ROM comes last, or in the place of {rom}.",
              null,
              "Z3ED_EMULATOR_ARGUMENTS")
          .checkedBy((_, caller) -> arguments(caller));

  static final String ADVICE = "z3ed config set emulator.program PATH";
  private static final String ROM = "{rom}";

  static Emulator of(Invocation caller) {
    return new Emulator(program(caller), arguments(caller));
  }

  private static Path program(Invocation caller) {
    // Windows copies a path with quotes around it.
    String name =
        caller
            .setting(PROGRAM)
            .orElseThrow(() -> new UserError("no emulator is set").hint(ADVICE))
            .replaceFirst("^\"(.*)\"$", "$1");
    var file = new File(name);
    if (!file.isAbsolute() && !name.startsWith("~/")) {
      return Optional.of(name)
          .filter(file.getName()::equals)
          .flatMap(bare -> Programs.find(bare, caller))
          .orElseThrow(() -> unusable(name, "is not a whole path, nor a program on the PATH"));
    }
    Path program = caller.path(name);
    if (!isApp(program) && !(Files.isRegularFile(program) && Files.isExecutable(program))) {
      throw unusable(name, Files.exists(program) ? "is not a program" : "does not exist");
    }
    return program;
  }

  private static UserError unusable(String name, String why) {
    return new UserError("the emulator '%s' %s".formatted(name, why))
        .hint(ADVICE + "; its options go in emulator.arguments");
  }

  private static List<String> arguments(Call call) {
    return Words.split(call.setting(ARGUMENTS).orElse(""));
  }

  private static boolean isApp(Path program) {
    return program.toString().endsWith(".app") && Files.isDirectory(program);
  }

  /// No shell reads these, so spaces need no care.
  List<String> command(Path rom) {
    boolean placed = arguments.stream().anyMatch(word -> word.contains(ROM));
    List<String> options =
        arguments.stream().map(word -> word.replace(ROM, rom.toString())).toList();
    List<String> file = placed ? List.of() : List.of(rom.toString());
    // An app is handed its file as by the Finder, which is the only way that some take one.
    return (isApp(program)
            ? Stream.of(
                List.of("/usr/bin/open", "-W", "-n", "-a", program.toString()),
                file,
                List.of("--args"),
                options)
            : Stream.of(List.of(program.toString()), options, file))
        .flatMap(List::stream)
        .toList();
  }
}

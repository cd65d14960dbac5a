package z3ed.harness.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.harness.script.ScriptFiles;
import z3ed.harness.script.Suite;

/// The option that fills in a script's parameters.
final class ScriptParameters {
  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "What {{NAME}} stands for in a step. May be repeated.")
  List<String> settings = List.of();

  Suite read(Path file) {
    var values = new HashMap<String, String>();
    for (String setting : settings) {
      String[] parts = setting.split("=", 2);
      if (parts.length < 2 || parts[0].isBlank()) {
        throw UserError.usage("--set takes NAME=VALUE, not '%s'".formatted(setting));
      }
      values.put(parts[0].strip(), parts[1]);
    }
    return ScriptFiles.unconfined(values).read(file);
  }
}

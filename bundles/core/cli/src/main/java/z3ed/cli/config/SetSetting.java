package z3ed.cli.config;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;
import z3ed.api.command.Verb;
import z3ed.api.store.SettingsFile;

@Verb("config set")
@Command(description = "Store a setting. An option or a variable still wins over it.")
public final class SetSetting implements Action<SettingChange> {
  private static final int LONGEST = 64 * 1024;

  @Parameters(index = "0", paramLabel = "KEY", description = "See `config list`.")
  String key = "";

  // Takes any number, because the parser would quote those that are too many.
  @Parameters(
      index = "1..*",
      arity = "0..*",
      paramLabel = "VALUE",
      description =
          "With -, it is read from standard input, which keeps a secret out of the shell's history.")
  List<String> values = List.of();

  @Override
  public SettingChange run(Invocation caller) {
    List<String> words = Stream.concat(Stream.of(key.split("=", 2)), values.stream()).toList();
    Setting setting = KnownSettings.of(caller).require(words.getFirst());
    if (words.size() != 2) {
      throw UserError.usage(
          "give one value for %s, in quotes if it holds spaces".formatted(setting.key()));
    }
    String value = (words.getLast().equals("-") ? input(caller) : words.getLast()).strip();
    if (value.isEmpty()) {
      throw UserError.usage("the value is empty")
          .hint("to remove a setting: z3ed config unset " + Words.quote(setting.key()));
    }
    try {
      setting.check().accept(setting, caller.withSettings(Map.of(setting.key(), value)));
    } catch (UserError e) {
      throw e.in("not stored", UserError.Kind.USAGE);
    }
    boolean changed = SettingsFile.put(caller.dataDir(), setting.key(), value);
    String variable = SettingValue.of(setting, caller).variable();
    if (variable != null) {
      caller.warn("$%s is set, and wins over what was stored".formatted(variable));
    }
    return new SettingChange(setting.key(), true, changed);
  }

  private static String input(Invocation caller) {
    String name = "standard input";
    try {
      return Text.decode(Bytes.read(caller.streams().in(), LONGEST, name), name);
    } catch (IOException e) {
      throw UserError.cannot("read", name, e);
    }
  }
}

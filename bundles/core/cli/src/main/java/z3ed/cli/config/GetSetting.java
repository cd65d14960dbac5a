package z3ed.cli.config;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;

@Verb("config get")
@Command(description = "Print the value that a setting has now. A secret one is never shown.")
public final class GetSetting implements Action<SettingValue> {
  @Parameters(paramLabel = "KEY", description = "See `config list`.")
  String key = "";

  @Override
  public SettingValue run(Invocation caller) {
    SettingValue current = SettingValue.of(KnownSettings.of(caller).require(key), caller);
    if (current.source() == SettingValue.Source.NONE) {
      throw new UserError(key + " is not set")
          .hint("z3ed config set %s VALUE".formatted(Words.quote(key)));
    }
    return current;
  }
}

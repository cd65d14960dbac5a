package example;

import z3ed.api.command.Call;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.rom.Rom;
import z3ed.api.command.Verb;
/// A query. Its result is a record, which gives JSON and YAML; being a `Report` adds text.
@Verb("example hello")
@Command(description = "Say hello. It needs no ROM.")
public final class Hello implements Query<Hello.Greeting> {
  @Option(names = "--name", description = "Whom to greet.")
  String name = "Hyrule";

  public record Greeting(String greeting) implements Report {
    @Override
    public String text() {
      return greeting;
    }
  }

  @Override
  public Greeting run(Rom rom, Call call) {
    return new Greeting("Hello, " + name + "!");
  }
}

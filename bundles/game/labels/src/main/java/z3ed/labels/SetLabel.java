package z3ed.labels;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.store.Turn;

@Verb("label set")
@Command(description = "Give a tile, map, sprite or room a name of this project's own.")
public final class SetLabel implements Action<SetLabel.Labelled> {
  @Option(
      names = "--type",
      required = true,
      paramLabel = "TYPE",
      description = "Such as tile16, overworld_map, sprite or room.")
  String typeName;

  @Option(names = "--id", required = true, paramLabel = "N", description = "Its number.")
  int id;

  @Option(
      names = "--name",
      required = true,
      paramLabel = "NAME",
      description = "The name. An empty one removes the label.")
  String name;

  public record Labelled(String type, int id, String name, String file) implements Report {
    @Override
    public String text() {
      String state = name.isEmpty() ? "has no label now" : "is now called '" + name + "'";
      return "%s %s %s, in %s.".formatted(type, Numbers.hex(id, 2), state, Text.oneLine(file));
    }
  }

  @Override
  public Labelled run(Invocation caller) {
    caller.namedRom().ifPresent(_ -> caller.romFile());
    String type = Labels.type(typeName);
    Label label = name.isEmpty() ? null : new Label(type, id, name.strip());
    Path file = caller.project().fileToWrite(LabelFile.NAME);
    return Turn.at(
        file,
        () -> {
          LabelFile own = LabelFile.read(caller.project());
          if (label != null) {
            own.write(List.of(label), List.of());
          } else {
            Label old =
                own.find(type, id)
                    .orElseThrow(() ->
                        new UserError("the project has no label for " + Label.thing(type, id)));
            own.write(List.of(), List.of(old));
          }
          return new Labelled(type, id, name.strip(), file.toString());
        });
  }
}

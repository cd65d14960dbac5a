package z3ed.labels;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;

@Verb("label list")
@Command(description = "List the names that this project has given.")
public final class ListLabels implements Query<ListLabels.Listing> {
  @Option(names = "--type", paramLabel = "TYPE", description = "Only this type.")
  @Nullable String type;

  public record Listing(List<Label> labels) implements Report {
    @Override
    public String text() {
      var table = new Table("Type", "Id", "Name");
      labels.forEach(label -> table.row(label.type(), Numbers.hex(label.id(), 2), label.name()));
      return labels.isEmpty()
          ? "No labels. `z3ed label set` adds one, and `z3ed resource list` has the default names."
          : table.toString();
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    List<String> types = type == null ? Labels.TYPES : List.of(Labels.type(type));
    return new Listing(
        LabelFile.read(call.project()).labels().stream()
            .filter(label -> types.contains(label.type()))
            .sorted(Comparator.comparing(Label::type).thenComparingInt(Label::id))
            .toList());
  }
}

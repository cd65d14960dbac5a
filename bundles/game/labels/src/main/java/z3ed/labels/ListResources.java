package z3ed.labels;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;

@Verb("resource list")
@Command(
    description =
        "List the names of one type of thing: the defaults, with the project's labels in their place.")
public final class ListResources implements Query<ListResources.Listing> {
  @Option(
      names = "--type",
      required = true,
      paramLabel = "TYPE",
      description = "Such as tile16, overworld_map, sprite, room or item.")
  String typeName;

  @Option(
      names = "--query",
      paramLabel = "TEXT",
      description = "Only the names that hold this text.")
  String query = "";

  /// A name, whose `source` is `project` or `default`.
  public record Resource(int id, String name, String source) {}

  public record Listing(String type, List<Resource> resources) implements Report {
    @Override
    public String text() {
      int digits = resources.stream().anyMatch(resource -> resource.id() > 0xFF) ? 3 : 2;
      var table = new Table("Id", "Name");
      resources.forEach(r ->
          table.row(
              Numbers.hex(r.id(), digits),
              r.name() + (r.source().equals("project") ? "  (project)" : "")));
      return resources.isEmpty() ? "No names." : table.toString();
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    String type = Labels.type(typeName);
    return new Listing(
        type,
        call.names().holding(type, query).stream()
            .map(name -> new Resource(name.id(), name.text(), name.own() ? "project" : "default"))
            .toList());
  }
}

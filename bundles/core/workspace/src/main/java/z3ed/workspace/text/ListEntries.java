package z3ed.workspace.text;

import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;

@Verb("entry list")
@Command(description = "List the kinds of entry that the ROM holds, or the entries under a path.")
public final class ListEntries implements Query<ListEntries.Listing> {
  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description = "A folder of entries, such as dungeon/room.")
  @Nullable String path;

  /// A folder, or one entry.
  public record Row(String path, int count) {}

  public record Listing(List<Row> entries) implements Report {
    @Override
    public String text() {
      var table = new Table();
      entries.forEach(row -> table.row(row.path(), row.path().endsWith("/") ? row.count() : null));
      return table.toString();
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    var catalog = new Catalog(rom, call);
    if (path != null) {
      return new Listing(catalog.under(path).stream().map(key -> new Row(key.path(), 1)).toList());
    }
    catalog.unreadable().forEach(call::warn);
    var counts = new TreeMap<String, Integer>();
    catalog
        .all()
        .forEach(key -> counts.merge(key.path().replaceFirst("(?<=/)[^/]+$", ""), 1, Integer::sum));
    return new Listing(
        counts.entrySet().stream()
            .map(folder -> new Row(folder.getKey(), folder.getValue()))
            .toList());
  }
}

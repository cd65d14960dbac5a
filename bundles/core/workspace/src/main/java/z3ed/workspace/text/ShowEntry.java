package z3ed.workspace.text;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.EntryText;

@Verb("entry show")
@Command(description = "Show one entry of any kind, as `entry export` would write it.")
public final class ShowEntry implements Query<ShowEntry.Shown> {
  @Parameters(paramLabel = "PATH", description = "The entry, such as dungeon/room/5.")
  String path;

  /// `yaml` is the entry in the form that `entry import` reads.
  public record Shown(String entry, Record value, String yaml) implements Report {
    @Override
    public String text() {
      return yaml.stripTrailing();
    }
  }

  @Override
  public Shown run(Rom rom, Call call) {
    Entry<?> entry = Entry.of(rom, new Catalog(rom, call).find(path));
    return new Shown(
        entry.key().path(),
        entry.value(),
        call.service(EntryText.class).write(List.of(entry), "", call).text());
  }
}

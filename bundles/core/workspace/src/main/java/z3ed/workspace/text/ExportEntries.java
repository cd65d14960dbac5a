package z3ed.workspace.text;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Call;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.EntryText;

@Verb("entry export")
@Command(description = "Write entries of any kind to one file of YAML or JSON, to edit or keep.")
public final class ExportEntries implements Query<Written> {
  @Parameters(
      paramLabel = "PATH",
      description = "Entries, or folders of them such as dungeon/room. Default: all.")
  List<String> paths = List.of();

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FILE",
      description = "JSON if it ends in .json, and otherwise YAML.")
  OutputFile to;

  @Override
  public Written run(Rom rom, Call call) {
    var catalog = new Catalog(rom, call);
    if (paths.isEmpty()) {
      catalog.unreadable().forEach(reason -> call.warn(reason + ", so they are left out"));
    }
    List<Entry<?>> entries =
        (paths.isEmpty()
                ? catalog.all().stream()
                : paths.stream().flatMap(path -> catalog.under(path).stream()))
            .distinct()
            .<Entry<?>>map(key -> Entry.of(rom, key))
            .toList();
    return Written.file(to, call.service(EntryText.class).write(entries, to.name(), call));
  }
}

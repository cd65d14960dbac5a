package z3ed.dungeon.commands;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.EntryText;
import z3ed.dungeon.Room;
import z3ed.sprite.SpriteList;

@Verb("dungeon export-room")
@Command(description = "Write a room and its sprites to a file of YAML or JSON.")
public final class ExportRoom implements Query<Written> {
  @Mixin InRoom in;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FILE",
      description = "JSON if it ends in .json, and otherwise YAML.")
  OutputFile to;

  @Override
  public Written run(Rom rom, Call call) {
    int id = in.id(rom, call);
    List<Entry<?>> entries =
        List.of(Entry.of(rom, Room.key(id)), Entry.of(rom, SpriteList.ofRoom(id)));
    return Written.file(to, call.service(EntryText.class).write(entries, to.name(), call));
  }
}

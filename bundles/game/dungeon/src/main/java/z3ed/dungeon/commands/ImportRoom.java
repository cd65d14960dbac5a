package z3ed.dungeon.commands;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.command.Verb;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.EntryText;
import z3ed.dungeon.Room;
import z3ed.sprite.SpriteList;

@Verb("dungeon import-room")
@Command(
    description =
        "Replace a room and its sprites from a file. One exported from another room is copied here.")
public final class ImportRoom implements Edit {
  @Mixin InRoom in;

  @Option(
      names = "--from",
      required = true,
      paramLabel = "FILE",
      description = "YAML or JSON, as `export-room` writes it.")
  InputFile from;

  @Override
  public void run(Transaction tx, Call call) {
    int id = in.id(tx, call);
    List<Entry<?>> entries = call.service(EntryText.class).read(from, tx, call);
    if (entries.isEmpty()) {
      throw new UserError(from.name() + " holds no room");
    }
    for (Entry<?> entry : entries) {
      Key<?> key = entry.key();
      if (!key.path().startsWith("dungeon/") || key.id() != entries.getFirst().key().id()) {
        throw notOneRoom(key);
      }
      switch (entry.value()) {
        case Room room -> InRoom.put(tx, id, call, room);
        case SpriteList sprites -> tx.put(SpriteList.ofRoom(id), sprites);
        default -> throw notOneRoom(key);
      }
    }
  }

  private UserError notOneRoom(Key<?> key) {
    return new UserError(
            "%s should hold one room and its sprites, but has %s".formatted(from.name(), key))
        .hint("`z3ed entry import` takes any entries, each to its own place");
  }
}

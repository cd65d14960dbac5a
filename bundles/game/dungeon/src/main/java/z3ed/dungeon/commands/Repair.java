package z3ed.dungeon.commands;

import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Room;
import z3ed.dungeon.codec.Streams;

@Verb("dungeon repair")
@Command(description = "Mend the stale door pointers that `rom validate` finds.")
public final class Repair implements Edit {
  @Option(
      names = "--spare-chests",
      description = "Also free the chest records that no chest uses, as ZScream leaves them.")
  boolean spareChests;

  @Override
  public void run(Transaction tx, Call call) {
    var streams = new Streams(tx.bytes());
    streams.checkPlaces();
    List<Integer> stale = IntStream.range(0, Room.COUNT).filter(streams::isStale).boxed().toList();
    stale.forEach(room -> streams.repair(room, tx));
    if (!stale.isEmpty()) {
      tx.note("Mended %s.".formatted(Numbers.count(stale.size(), "door pointer")));
    }
    for (int id = 0; spareChests && id < Room.COUNT; id++) {
      InRoom.edit(tx, id, call, room -> room.spareChests.clear());
    }
  }
}

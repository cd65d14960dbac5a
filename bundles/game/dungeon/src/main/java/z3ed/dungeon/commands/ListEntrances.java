package z3ed.dungeon.commands;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Entrance;

@Verb("dungeon list-entrances")
@Command(
    description =
        "List where the entrances and spawn points put the player, in pixels of their rooms.")
public final class ListEntrances implements Query<ListEntrances.Listed> {
  @Mixin Scope scope;

  public record Row(
      int id,
      boolean spawn,
      @Nullable String name,
      int room,
      int x,
      int y,
      @Nullable Integer dungeon,
      int floor,
      int graphics,
      int music) {
    String title() {
      return spawn ? "spawn point " + id : Names.describe(id, 2, name);
    }
  }

  public record Listed(List<Row> entrances) implements Report {
    @Override
    public String text() {
      return Wording.table(
          entrances,
          "entrances",
          "Room X Y Dungeon Floor Graphics Music Entrance",
          (table, row) ->
              table.row(
                  Numbers.hex(row.room(), 3),
                  row.x(),
                  row.y(),
                  row.dungeon(),
                  row.floor(),
                  Numbers.hex(row.graphics(), 2),
                  Numbers.hex(row.music(), 2),
                  row.title()));
    }
  }

  @Override
  public Listed run(Rom rom, Call call) {
    // Unfiltered, the list includes those that lead to no room.
    Set<Integer> rooms = Set.copyOf(scope.collect(rom, call, List::of));
    return new Listed(
        Entrance.all(rom).stream()
            .filter(entry -> scope.isEverywhere() || rooms.contains(entry.value().room()))
            .map(entry -> row(entry, call.names()))
            .toList());
  }

  static Row row(Entry<Entrance> entry, Names names) {
    int id = entry.key().id();
    boolean spawn = Entrance.isSpawnPoint(entry.key());
    Entrance way = entry.value();
    return new Row(
        id,
        spawn,
        spawn ? null : Wording.name("entrance", id, names),
        way.room(),
        way.x(),
        way.y(),
        way.dungeon(),
        way.floor(),
        way.mainGraphics(),
        way.music());
  }
}

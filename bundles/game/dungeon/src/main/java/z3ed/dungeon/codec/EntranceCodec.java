package z3ed.dungeon.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.Room;

/// The indoor ends of the entrances, and the spawn points.
@Service(RomCodec.class)
public final class EntranceCodec implements RomCodec<Entrance> {
  @Override
  public String name() {
    return "dungeon entrances";
  }

  @Override
  public Class<Entrance> type() {
    return Entrance.class;
  }

  @Override
  public String title(Key<Entrance> key, Names names) {
    return Entrance.isSpawnPoint(key)
        ? "spawn point " + key.id()
        : "entrance " + names.describe("entrance", key.id(), 2);
  }

  @Override
  public Decoded<Entrance> open(RomBytes rom) {
    return new Entrances(rom, EntranceTable.of(rom));
  }

  private record Entrances(RomBytes rom, EntranceTable entrances) implements Decoded<Entrance> {
    @Override
    public List<Key<Entrance>> keys() {
      var keys = new ArrayList<>(Key.upTo(entrances.count(), Entrance::key));
      keys.addAll(Key.upTo(Entrance.SPAWN_POINTS, Entrance::ofSpawnPoint));
      return keys;
    }

    private EntranceTable table(Key<Entrance> key) {
      EntranceTable table = Entrance.isSpawnPoint(key) ? EntranceTable.SPAWN_POINTS : entrances;
      Numbers.within("in this ROM, an entrance", key.id(), 0, table.count() - 1);
      return table;
    }

    @Override
    public Entrance read(Key<Entrance> key) {
      return table(key).read(rom, key.id());
    }

    @Override
    public Ranges claims() {
      return Ranges.of(entrances.range(), EntranceTable.SPAWN_POINTS.range());
    }

    @Override
    public void write(SortedMap<Key<Entrance>, Entrance> changed, RomWriter out) {
      changed.forEach((key, entrance) -> {
        try {
          table(key).write(key.id(), entrance, out);
        } catch (UserError e) {
          throw e.in(key.path());
        }
      });
    }

    @Override
    public List<Finding> check(Key<Entrance> key, Entrance entrance) {
      var findings = new ArrayList<Finding>();
      if (entrance.room() >= Room.COUNT) {
        findings.add(
            Finding.fault(
                key.path(),
                "it leads to room %s, which does not exist"
                    .formatted(Numbers.hex(entrance.room(), 3))));
      } else if (((entrance.x() | entrance.y()) & -Entrance.ROOM_SIDE) != 0) {
        findings.add(
            Finding.warning(
                key.path(),
                "it puts the player at (%d, %d), outside its room"
                    .formatted(entrance.x(), entrance.y())));
      }
      Integer dungeon = entrance.dungeon();
      if (dungeon != null && dungeon >= Dungeons.COUNT) {
        findings.add(Finding.warning(key.path(), "the game has no dungeon " + dungeon));
      }
      return findings;
    }
  }
}

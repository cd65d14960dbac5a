package z3ed.dungeon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Rom;

/// Which rooms belong to which dungeon. No room says so itself, so the answer is gathered from the
/// pause maps and the entrances.
public final class Dungeons {
  public static final int COUNT = 14;

  /// Three rooms that are on no map, and after them the three that the map shows in their stead.
  private static final int FAIRY_ROOMS = 0x0567F9;

  private static final int FAIRIES = 3;

  /// What says that a room is in a dungeon.
  public enum Source {
    PAUSE_MAP,
    ENTRANCE,
    FAIRY_ROOM
  }

  /// A room of a dungeon.
  ///
  /// @param floor 0 is the ground floor, and -1 the first basement
  public record Member(int room, int dungeon, int floor, Source source) {}

  private final List<Entry<Entrance>> entrances;
  private final List<SortedMap<Integer, Member>> members = new ArrayList<>();

  private Dungeons(Rom rom) {
    RomBytes bytes = rom.bytes();
    entrances = Entrance.all(rom);
    for (int dungeon = 0; dungeon < COUNT; dungeon++) {
      var rooms = new TreeMap<Integer, Member>();
      for (PauseMap.Floor floor : PauseMap.of(bytes, dungeon).floors()) {
        for (int room : floor.rooms()) {
          rooms.putIfAbsent(room, new Member(room, dungeon, floor.number(), Source.PAUSE_MAP));
        }
      }
      for (Entry<Entrance> entry : entrances) {
        Entrance way = entry.value();
        if (Objects.equals(way.dungeon(), dungeon) && !Entrance.isSpawnPoint(entry.key())) {
          rooms.putIfAbsent(
              way.room(), new Member(way.room(), dungeon, way.floor(), Source.ENTRANCE));
        }
      }
      for (int i = 0; i < FAIRIES; i++) {
        int room = bytes.u16(FAIRY_ROOMS + 2 * i);
        Member partner = rooms.get(bytes.u16(FAIRY_ROOMS + 2 * (FAIRIES + i)));
        if (partner != null) {
          rooms.putIfAbsent(room, new Member(room, dungeon, partner.floor(), Source.FAIRY_ROOM));
        }
      }
      members.add(rooms.headMap(Room.COUNT));
    }
  }

  public static Dungeons of(Rom rom) {
    return new Dungeons(rom);
  }

  /// Reads a dungeon's index or name.
  public static int index(String text, Names names) {
    return Numbers.within("a dungeon's index", names.id("dungeon", text), 0, COUNT - 1);
  }

  /// In order of their numbers.
  public List<Member> rooms(int dungeon) {
    return List.copyOf(members.get(dungeon).values());
  }

  public boolean holds(int dungeon, int room) {
    return members.get(dungeon).containsKey(room);
  }

  /// Its place in the dungeon whose map shows it, or failing that in any other.
  public Optional<Member> find(int room) {
    return members.stream()
        .flatMap(rooms -> Stream.ofNullable(rooms.get(room)))
        .min(Comparator.comparing(Member::source));
  }

  /// The entrances and spawn points that lead into `room`.
  public List<Entry<Entrance>> entrances(int room) {
    return entrances.stream().filter(entry -> entry.value().room() == room).toList();
  }

  /// The entrance that the player most likely came by, and so the one whose main graphics set
  /// `room` is seen with: its own, or else its dungeon's first.
  public Optional<Entry<Entrance>> wayIn(int room) {
    return entrances(room).stream()
        .findFirst()
        .or(() ->
            find(room)
                .flatMap(member ->
                    entrances.stream()
                        .filter(entry -> Objects.equals(entry.value().dungeon(), member.dungeon()))
                        .findFirst()));
  }
}

package z3ed.overworld.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.overworld.Entrance;
import z3ed.overworld.PositionWord;
import z3ed.rom.layout.Operand;
import z3ed.rom.layout.Places;
import z3ed.rom.layout.ZScream;

/// Entrances and holes. Each kind is three parallel arrays, found through the game's operands.
@Service(RomCodec.class)
public final class EntranceCodec implements RomCodec<Entrance> {
  private static final int BANK = 0x1B;
  private static final Table CLEAN_DOORS = new Table(0x0DB96F, 0x0DBA71, 0x0DBB73, 129, 0);
  private static final Table YAZE_DOORS = new Table(0x0DB55F, 0x0DB35F, 0x0DB75F, 256, 0);
  private static final Table CLEAN_HOLES =
      new Table(0x0DB826, 0x0DB800, 0x0DB84C, 19, PositionWord.of(0, Entrance.FALL, 0));

  @Override
  public String name() {
    return "overworld entrances and holes";
  }

  @Override
  public Class<Entrance> type() {
    return Entrance.class;
  }

  @Override
  public String title(Key<Entrance> key, Names names) {
    return (Entrance.isHole(key) ? "hole " : "overworld entrance ") + key.id();
  }

  @Override
  public Decoded<Entrance> open(RomBytes rom) {
    return new Entrances(rom, new AreaLayout(rom), doors(rom), holes(rom));
  }

  private static Table doors(RomBytes rom) {
    String what = "entrances";
    int positions = new Operand(0x0DBD11, Operand.CMP_LONG_X, 3, 0).target(rom, what);
    return new Table(
        new Operand(0x0DBD1A, Operand.CMP_LONG_X, 3, 0).target(rom, what),
        positions,
        Operand.address(0x0DBD60, 0).target(rom, what),
        count(rom, positions, CLEAN_DOORS, 0x0DBD08, 0),
        CLEAN_DOORS.less());
  }

  private static Table holes(RomBytes rom) {
    String what = "holes";
    int positions = Operand.word(0x0DB894, Operand.CMP_X).target(rom, BANK, what);
    return new Table(
        Operand.word(0x0DB89C, Operand.CMP_X).target(rom, BANK, what),
        positions,
        Operand.word(0x0DB8B5, Operand.LDA_X).target(rom, BANK, what),
        count(rom, positions, CLEAN_HOLES, 0x0DB88F, 1),
        CLEAN_HOLES.less());
  }

  /// A hack moves the arrays to make them longer. The game searches from their end, so the index
  /// that it starts at gives the length.
  private static int count(RomBytes rom, int positions, Table clean, int operand, int plus) {
    int count = rom.u16(operand) / 2 + plus;
    return positions != clean.positions()
            && Operand.word(operand, Operand.LDX).isIntact(rom)
            && count <= 256
        ? count
        : clean.count();
  }

  /// @param less what is taken from each position before it is stored
  private record Table(int areas, int positions, int numbers, int count, int less) {
    List<Range> arrays() {
      return List.of(
          Range.sized(areas, 2 * count),
          Range.sized(positions, 2 * count),
          Range.sized(numbers, count));
    }
  }

  private record Entrances(RomBytes rom, AreaLayout layout, Table doors, Table holes)
      implements Decoded<Entrance> {
    @Override
    public List<Key<Entrance>> keys() {
      var keys = new ArrayList<>(Key.upTo(doors.count(), Entrance::ofDoor));
      keys.addAll(Key.upTo(holes.count(), Entrance::ofHole));
      return keys;
    }

    private Table table(Key<Entrance> key) {
      Table table = Entrance.isHole(key) ? holes : doors;
      Numbers.within(
          Entrance.isHole(key) ? "a hole" : "an entrance", key.id(), 0, table.count() - 1);
      return table;
    }

    @Override
    public Entrance read(Key<Entrance> key) {
      Table table = table(key);
      int i = key.id();
      int word = rom.u16(table.positions() + 2 * i) + table.less();
      return new Entrance(
          rom.u16(table.areas() + 2 * i),
          PositionWord.x(word),
          PositionWord.y(word),
          rom.u8(table.numbers() + i),
          PositionWord.spareBits(word));
    }

    @Override
    public Ranges claims() {
      Ranges claims = Ranges.of(doors.arrays()).plus(Ranges.of(holes.arrays()));
      if (claims.size() != 5 * (doors.count() + holes.count())
          || claims.runs().getLast().end() > rom.size()) {
        throw new UserError("their arrays overlap, or run past the end of the file");
      }
      return claims;
    }

    @Override
    public void checkPlaces() {
      // yaze's arrays run on over the place of the holes.
      if (!Ranges.of(YAZE_DOORS.arrays()).equals(Ranges.of(doors.arrays()))) {
        checkPlaces("entrances", doors, CLEAN_DOORS);
      }
      checkPlaces("holes", holes, CLEAN_HOLES);
    }

    private void checkPlaces(String name, Table table, Table clean) {
      for (int i = 0; i < table.arrays().size(); i++) {
        Places.checkTable(
            rom, name, table.arrays().get(i), clean.arrays().get(i), () -> makeSense(table));
      }
    }

    /// Editors mark an unused slot with the position 0xFFFF.
    private boolean makeSense(Table table) {
      return Places.most(
          IntStream.range(0, table.count())
              .filter(i -> rom.u16(table.positions() + 2 * i) != 0xFFFF)
              .boxed()
              .toList(),
          i ->
              rom.u16(table.areas() + 2 * i) < 0xC0
                  && PositionWord.spareBits(rom.u16(table.positions() + 2 * i) + table.less()) == 0
                  && rom.u8(table.numbers() + i) < dungeonEntrances());
    }

    @Override
    public void write(SortedMap<Key<Entrance>, Entrance> changed, RomWriter out) {
      changed.forEach((key, entrance) -> {
        Table table = table(key);
        int word = PositionWord.of(entrance.x(), entrance.y(), entrance.spareBits());
        out.write(table.areas() + 2 * key.id(), Bytes.words(entrance.area()));
        out.write(table.positions() + 2 * key.id(), Bytes.words(word - table.less()));
        out.write(table.numbers() + key.id(), Bytes.of(entrance.entrance()));
      });
    }

    private int dungeonEntrances() {
      return ZScream.hasMoreEntrances(rom) ? 255 : 133;
    }

    @Override
    public List<Finding> check(Key<Entrance> key, Entrance entrance) {
      if (!entrance.inUse()) {
        return List.of();
      }
      var findings =
          new ArrayList<>(layout.misplaced(key, "it", entrance.area(), entrance.x(), entrance.y()));
      if (entrance.entrance() >= dungeonEntrances()) {
        findings.add(
            Finding.fault(
                key.path(),
                "it leads to dungeon entrance %s, which does not exist"
                    .formatted(Numbers.hex(entrance.entrance(), 2))));
      }
      if (Entrance.isHole(key) && entrance.y() < Entrance.FALL) {
        findings.add(
            Finding.warning(
                key.path(),
                "the game finds no hole in the top %d rows of an area".formatted(Entrance.FALL)));
      }
      return findings;
    }

    @Override
    public List<Usage> usage() {
      return List.of(
          usage("overworld entrances", Key.upTo(doors.count(), Entrance::ofDoor)),
          usage("holes", Key.upTo(holes.count(), Entrance::ofHole)));
    }

    private Usage usage(String name, List<Key<Entrance>> keys) {
      int used = (int) keys.stream().map(this::read).filter(Entrance::inUse).count();
      return new Usage(name, "slots", used, keys.size() - used);
    }
  }
}

package z3ed.overworld.codec;

import static java.util.Objects.requireNonNull;
import static z3ed.rom.layout.BankedTable.END;
import static z3ed.rom.layout.BankedTable.RECORD;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Pool;
import z3ed.api.rom.Rats;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.overworld.TileMap;
import z3ed.rom.layout.BankedTable;
import z3ed.rom.layout.Places;

/// Where the lists of hidden items are: a table with a word for each map, and one bank for all of
/// them.
final class ItemLists {

  /// The clean game's table and lists. A table of tiles and then code follow.
  static final Range HOME = new Range(0x0DC2F9, 0x0DC89C);

  private static final int THIRD_TABLE = 0x012784;

  private static final Pool POOL =
      new Pool("hidden items", Ranges.of(HOME), Pool.Reach.ONE_BANK, UnaryOperator.identity());

  private final RomBytes rom;
  private final Range table;
  private final BankedTable pointers;

  ItemLists(RomBytes rom, AreaLayout layout) {
    this.rom = rom;
    pointers = new BankedTable(rom, POOL.name(), 0x0DC8B9, 0x0DC8BF);
    int start = pointers.start();
    table =
        Range.sized(start, 2 * (layout.isThird() && start == THIRD_TABLE ? TileMap.COUNT : 0x80));
  }

  /// How many maps have a pointer.
  int count() {
    return table.size() / 2;
  }

  /// The list of `map`, with its end mark.
  Range extent(int map) {
    return pointers.list(map);
  }

  private List<Range> extents() {
    return IntStream.range(0, count()).mapToObj(this::extent).toList();
  }

  Ranges stored() {
    return Ranges.of(extents()).plus(table);
  }

  Ranges claims() {
    return stored().plus(pointers.operands());
  }

  void checkPlaces() {

    Ranges lists = Ranges.of(extents());
    // ZScream does not notice when it writes them past their end.
    Ranges homes = Ranges.of(HOME);
    Ranges overrun = lists.filter(homes::overlaps).minus(HOME);
    pointers.checkPlaces(
        Range.sized(count() == TileMap.COUNT ? THIRD_TABLE : HOME.start(), table.size()),
        lists,
        makeSense(overrun) ? homes.plus(overrun) : homes,
        () -> makeSense(lists) || Rats.isOurs(rom, lists.runs().getFirst()));
  }

  /// Whether there are records in `part`, and they hold places that an area has.
  private boolean makeSense(Ranges part) {
    var words = new ArrayList<Integer>();
    for (Range list : extents()) {
      for (int at = list.start();
          at + END.size() < list.end() && part.overlaps(list);
          at += RECORD) {
        words.add(rom.u16(at));
      }
    }
    return !words.isEmpty() && Places.most(words, word -> (word & 0x6001) == 0);
  }

  Usage usage() {
    Ranges stored = stored();
    // Once they have moved, they can grow to the size of a bank.
    return stored.overlaps(HOME)
        ? POOL.usage(rom, stored)
        : new Usage(
            POOL.name(), "bytes", stored.size(), RomBytes.BANK - Rats.OVERHEAD - stored.size());
  }

  /// Gives the maps in `changed` new lists.
  void write(Map<Integer, Bytes> changed, RomWriter out) {
    List<Range> extents = extents();
    if (!pointers.writeInPlace(extents, changed, out)) {
      rebuild(
          IntStream.range(0, count())
              .mapToObj(map -> changed.getOrDefault(map, rom.slice(extents.get(map))))
              .toList(),
          extents,
          out);
    }
  }

  /// Lays all lists out afresh as one block, in their old order. Equal lists are stored once, and
  /// an empty one is the end mark of another.
  private void rebuild(List<Bytes> lists, List<Range> extents, RomWriter out) {
    // A list away from the others may be a stray pointer's, and really the game's code.
    Ranges all = Ranges.of(extents);
    Ranges ourBlocks =
        Ranges.of(Rats.scan(rom).stream().filter(Rats::ours).map(Rats::block).toList());
    Ranges atHome = all.filter(ourBlocks.plus(HOME)::overlaps);
    List<Range> runs = (atHome.isEmpty() ? all : atHome).runs();
    // A table that stands before its lists moves with them. An editor that writes both back to
    // their old place then cannot leave the game with its pointers and our bank.
    boolean withTable = table.end() == runs.getFirst().start();
    var old = new Range(withTable ? table.start() : runs.getFirst().start(), runs.getLast().end());
    var block = new ByteArrayOutputStream();
    block.writeBytes(new byte[withTable ? table.size() : 0]);
    var within = new HashMap<Bytes, Integer>();
    IntStream.range(0, lists.size())
        .boxed()
        .sorted(Comparator.comparingInt(map -> extents.get(map).start()))
        .map(lists::get)
        .filter(list -> !list.equals(END))
        .distinct()
        .forEach(list -> {
          within.put(list, block.size());
          block.writeBytes(list.toArray());
        });
    if (within.isEmpty()) {
      block.writeBytes(END.toArray());
    }
    within.put(END, block.size() - END.size());
    if (block.size() > RomBytes.BANK - Rats.OVERHEAD) {
      throw new UserError(
          "no room for the hidden items: %d bytes needed, and the one bank that they must lie in has %d"
              .formatted(block.size(), RomBytes.BANK - Rats.OVERHEAD));
    }

    int start =
        out.store(POOL, List.of(new Pool.Block(old, Bytes.copyOf(block.toByteArray())))).getFirst();
    pointers.write(
        withTable ? start : table.start(),
        lists.stream().mapToInt(list -> start + requireNonNull(within.get(list))),
        out);
    if (start >= RomBytes.MIB && old.start() < RomBytes.MIB) {
      out.departFromEditors("its hidden items in expanded space");
    }
  }
}

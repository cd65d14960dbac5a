package z3ed.dungeon.codec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Pool;
import z3ed.api.rom.Rats;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.rom.layout.Operand;
import z3ed.rom.layout.Places;

/// A flat table whose rows each start with a room's number, and which the game searches from end to
/// end.
final class RoomTable {
  /// The bit of a chest's room word that is not part of the number.
  static final int BIG = 0x8000;

  private final RomBytes rom;
  private final TableFormat format;

  /// Where its bytes are, in order.
  private final List<Range> pieces = new ArrayList<>();

  private final int size;
  private final List<Bytes> rows = new ArrayList<>();
  private final Map<Integer, List<Bytes>> byRoom = new HashMap<>();

  RoomTable(RomBytes rom, TableFormat format) {
    this.rom = rom;
    this.format = format;
    size = format.length().value(rom, format.name()) + format.lengthShort();
    if (size > format.most()) {
      throw damaged();
    }
    int step = format.copied() == 0 ? RomBytes.BANK : TableFormat.PAGE;
    for (int at = 0; at == 0 || at < size; at += step) {
      pieces.add(
          Range.sized(
              format.addresses().get(at / step).target(rom, format.name()),
              Math.min(step, size - at)));
    }
    Bytes table = Bytes.join(pieces.stream().map(rom::slice).toList());
    for (int at = 0; at < size; at += rows.getLast().size()) {
      Bytes row = table.slice(at, rowSize(table, at));
      rows.add(row);
      byRoom.computeIfAbsent(room(row), _ -> new ArrayList<>()).add(row);
    }
  }

  private int rowSize(Bytes table, int at) {
    int end = at + (format.row() == 0 ? 4 : format.row());
    while (format.row() == 0 && end <= size && table.u16(end - 2) != EndMark.WORD) {
      end += 2;
    }
    if (end > size) {
      throw damaged();
    }
    return end - at;
  }

  private UserError damaged() {
    return new UserError(
        "the %s cannot be %s long, as the code at %s says"
            .formatted(
                format.name(),
                Numbers.count(size, "byte"),
                Numbers.hex(format.length().at() - 1, 6)));
  }

  private int room(Bytes row) {
    return format.equals(TableFormat.CHESTS) ? row.u16(0) & ~BIG : row.u16(0);
  }

  private static boolean isBlank(Bytes row) {
    return row.u16(0) == EndMark.WORD;
  }

  /// In the table's order.
  List<Bytes> rows(int room) {
    return byRoom.getOrDefault(room, List.of());
  }

  private int start() {
    return pieces.getFirst().start();
  }

  private boolean isHome() {
    return start() == format.home().start()
        && Ranges.of(format.home()).contains(Range.sized(start(), size))
        && Ranges.of(pieces).runs().size() <= 1;
  }

  /// At home it has all of that place, where ZScream leaves old rows behind the last.
  private Ranges area() {
    return isHome() ? Ranges.of(format.home()) : Ranges.of(pieces);
  }

  Ranges claims() {
    return area()
        .plus(Ranges.of(format.addresses().stream().map(Operand::range).toList()))
        .plus(format.length().range());
  }

  /// Each page on its own, as other editors let them lie apart.
  void checkPlace() {
    Range home = format.home();
    boolean whole = Ranges.of(pieces).runs().size() == 1 && Ranges.of(pieces).size() == size;
    int at = home.start();
    for (Range piece : whole ? List.of(Range.sized(start(), size)) : pieces) {
      Places.checkTable(
          rom,
          format.name(),
          piece,
          new Range(Math.min(at, home.end()), home.end()),
          () -> rows.stream().allMatch(row -> isBlank(row) || room(row) < Streams.SLOTS));
      at += piece.size();
    }
  }

  /// Gives each room in `changed` those rows, in the places of its old ones as far as they go.
  void write(SortedMap<Integer, List<Bytes>> changed, RomWriter out) {
    if (changed.isEmpty()) {
      return;
    }
    var waiting = new TreeMap<Integer, Iterator<Bytes>>();
    changed.forEach((room, wanted) -> waiting.put(room, wanted.iterator()));
    var result = new ArrayList<Bytes>();
    for (Bytes row : rows) {
      Iterator<Bytes> wanted = waiting.get(room(row));
      if (wanted == null || wanted.hasNext()) {
        result.add(wanted == null ? row : wanted.next());
      }
    }
    waiting.values().forEach(rest -> rest.forEachRemaining(result::add));

    Bytes table = Bytes.join(result);
    if (table.size() == size) {
      int at = 0;
      for (Range piece : pieces) {
        out.write(piece.start(), table.slice(at, piece.size()));
        at += piece.size();
      }
      return;
    }
    result.removeIf(RoomTable::isBlank);
    // The game reads a row before it looks at the length.
    resize(
        result.isEmpty()
            ? Bytes.generate(format.row() == 0 ? 4 : format.row(), _ -> 0xFF)
            : Bytes.join(result),
        out);
  }

  private void resize(Bytes table, RomWriter out) {
    if (table.size() > format.most()) {
      throw new UserError(
              "no room for the %s: %s needed, %d free"
                  .formatted(
                      format.name(),
                      Numbers.count(table.size() - used(), "more byte"),
                      format.most() - used()))
          .hint(
              "nothing was written; the game loads at most %d bytes of them, so remove some first"
                  .formatted(format.most()));
    }
    if (table.size() > format.editorsRead() && size <= format.editorsRead()) {
      out.departFromEditors(format.outgrown());
    }
    boolean fitsHome = table.size() <= format.home().size();
    int at = start();
    if (isHome() && fitsHome) {
      out.write(at, table.concat(Bytes.generate(Math.max(0, size - table.size()), _ -> 0xFF)));
    } else {
      Range own = area().isEmpty() ? pieces.getFirst() : area().runs().getFirst();
      // A table that we moved goes home when it can, so that other editors find it again.
      if (area().runs().size() > 1 || (fitsHome && Rats.isOurs(rom, own))) {
        area().runs().forEach(out::release);
        own = Range.sized(at, 0);
      }
      var pool =
          new Pool(
              format.name(),
              Ranges.of(format.home()),
              Pool.Reach.ONE_BANK,
              UnaryOperator.identity());
      at = out.store(pool, List.of(new Pool.Block(own, table))).getFirst();
    }
    if (isHome() && !fitsHome) {
      out.announceMove(format.name(), at);
    }
    for (Operand address : format.addresses()) {
      // A page that was not in use may have led anywhere.
      if (address.target(rom, format.name()) != at + address.plus()) {
        address.point(at, out);
      }
    }
    format.length().set(table.size() - format.lengthShort(), out);
  }

  private int used() {
    return rows.stream().filter(row -> !isBlank(row)).mapToInt(Bytes::size).sum();
  }

  /// What is free is what it can gain without moving, or once moved, until the game's own limit.
  Usage usage() {
    int room = isHome() ? format.home().size() : Math.max(size, format.copied());
    int unit = Math.max(1, format.row());
    return new Usage(
        format.name(), unit == 1 ? "bytes" : "records", used() / unit, (room - used()) / unit);
  }
}

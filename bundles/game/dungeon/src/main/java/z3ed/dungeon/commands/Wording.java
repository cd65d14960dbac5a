package z3ed.dungeon.commands;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;
import z3ed.api.command.Table;
import z3ed.dungeon.Block;
import z3ed.dungeon.Placed;
import z3ed.dungeon.Pot;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Torch;

/// How the commands put things for people.
final class Wording {
  static final int MOST_CHOICES = 16;

  private Wording() {}

  static @Nullable String name(String type, int id, Names names) {
    return names.of(type, id).orElse(null);
  }

  /// `2 (Eastern Palace)`
  static String dungeon(int index, Names names) {
    return index + names.of("dungeon", index).map(name -> " (" + name + ")").orElse("");
  }

  static String describe(Placed thing, Names names) {
    String what =
        switch (thing) {
          case RoomObject object -> names.describe("room_object", object.id(), 3);
          case Pot pot -> names.describe("pot_item", pot.item(), 2);
          case Torch _ -> "a torch";
          case Block _ -> "a block";
        };
    return "%s at (%d, %d)%s"
        .formatted(what, thing.x(), thing.y(), thing.lower() ? " on the lower layer" : "");
  }

  static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /// A row for each of a room's `things`, made from its index and itself.
  static <T, R> List<R> rows(List<T> things, BiFunction<Integer, T, R> row) {
    return IntStream.range(0, things.size()).mapToObj(i -> row.apply(i, things.get(i))).toList();
  }

  /// A line of `cells` for each row, or if there are none a sentence that says so.
  static <R> String table(
      List<R> rows, String plural, String headings, BiConsumer<Table, R> cells) {
    var table = new Table(headings.split(" ", -1));
    rows.forEach(row -> cells.accept(table, row));
    return rows.isEmpty() ? "No " + plural + "." : table.toString();
  }
}

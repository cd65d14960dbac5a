package z3ed.palette.commands;

import java.util.function.BiFunction;
import java.util.stream.IntStream;
import z3ed.api.command.Call;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.PaletteUsers;
import z3ed.palette.SnesColor;

/// The one way in which these commands change a palette.
final class Paint {
  private Paint() {}

  /// Changes each colour, keeps its spare bit, and says what else the changed rows paint.
  static void apply(
      Transaction tx,
      Call call,
      Key<Palette> key,
      BiFunction<Integer, SnesColor, SnesColor> change) {
    Palette before = tx.get(key);
    Palette after = before.map((i, old) -> change.apply(i, old).over(old));
    tx.put(key, after);
    int[] rows =
        IntStream.range(0, before.colors().size())
            .filter(i -> !before.colors().get(i).equals(after.colors().get(i)))
            .map(i -> i / PaletteGroup.of(key).columns())
            .distinct()
            .toArray();
    for (PaletteUsers users : call.services(PaletteUsers.class)) {
      IntStream.of(rows)
          .forEach(row -> users.describe(key, row, tx, call.names()).ifPresent(tx::note));
    }
  }
}

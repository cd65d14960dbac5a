package z3ed.graphics.picture;

import java.util.List;
import java.util.Map;
import z3ed.api.Numbers;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.graphics.Sheet;

/// Two numbers under which the clean game knows one sheet.
public record Twins(int one, int other) {
  private static final List<Twins> ALL = List.of(new Twins(0x71, 0xDD), new Twins(0x72, 0xDE));

  /// Replaces `drawings`, with a note for each pair that this parts.
  public static void put(Transaction tx, Map<Drawing, Grid> drawings) {
    List<Twins> alike = ALL.stream().filter(twins -> twins.areAlike(tx)).toList();
    drawings.forEach((drawing, pixels) -> drawing.put(tx, pixels));
    alike.stream()
        .filter(twins -> !twins.areAlike(tx))
        .forEach(twins ->
            tx.note(
                "Sheets %s and %s were one picture and now differ. To keep them alike, import the same file into both."
                    .formatted(Numbers.hex(twins.one, 2), Numbers.hex(twins.other, 2))));
  }

  private boolean areAlike(Rom rom) {
    return rom.get(Sheet.key(one)).equals(rom.get(Sheet.key(other)));
  }
}

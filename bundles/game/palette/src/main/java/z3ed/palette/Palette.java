package z3ed.palette;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.FixedLength;

/// One palette's colours, row after row as the ROM packs them.
@SuppliedBy("palette")
public record Palette(@FixedLength List<SnesColor> colors) {
  public Palette {
    colors = List.copyOf(colors);
  }

  /// Asks `change` for each colour, with its index.
  public Palette map(BiFunction<Integer, SnesColor, SnesColor> change) {
    return new Palette(
        IntStream.range(0, colors.size()).mapToObj(i -> change.apply(i, colors.get(i))).toList());
  }
}

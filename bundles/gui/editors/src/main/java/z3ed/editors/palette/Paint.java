package z3ed.editors.palette;

import java.util.List;
import z3ed.api.RomBytes;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.SnesColor;

/// A colour for a slot.
record Paint(Slot slot, SnesColor color) {
  /// `palette`, which is the entry `key`, with the `paints` that are for it.
  static Palette apply(List<Paint> paints, Key<?> key, Palette palette) {
    Palette painted = palette;
    for (Paint paint : paints) {
      if (paint.slot.key().equals(key)) {
        painted = painted.map((i, old) -> i == paint.slot.index() ? paint.color.over(old) : old);
      }
    }
    return painted;
  }

  /// `rom` as it would read with `paints`, for drawing what no edit has made yet.
  record Tried(Rom rom, List<Paint> paints) implements Rom {
    @Override
    public <V extends Record> V get(Key<V> key) {
      V value = rom.get(key);
      return value instanceof Palette palette
          ? key.type().cast(apply(paints, key, palette))
          : value;
    }

    @Override
    public <V extends Record> List<Key<V>> keys(Class<V> type) {
      return rom.keys(type);
    }

    @Override
    public RomBytes bytes() {
      return rom.bytes();
    }
  }
}

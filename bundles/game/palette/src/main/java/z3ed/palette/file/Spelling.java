package z3ed.palette.file;

import static java.nio.charset.StandardCharsets.US_ASCII;

import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.palette.SnesColor;

/// The three ways in which files write one colour.
enum Spelling {
  WORD,
  TRIPLE,
  DECIMAL;

  SnesColor read(Bytes stored) {
    return switch (this) {
      case WORD -> new SnesColor(stored.u16(0));
      case TRIPLE -> SnesColor.ofRgb((stored.u8(0) << 16) | (stored.u8(1) << 8) | stored.u8(2));
      case DECIMAL -> {
        String[] parts = new String(stored.toArray(), US_ASCII).split("\\D+", -1);
        yield TRIPLE.read(
            Bytes.generate(
                3, i -> Numbers.within("a part of a colour", Numbers.parse(parts[i]), 0, 255)));
      }
    };
  }

  /// What fills up a format of fixed size: a magenta that no colour is written as, so that it shows
  /// where the palette ends.
  Bytes filler() {
    return this == WORD ? Bytes.words(0xFC1F) : Bytes.of(0xFE, 0x01, 0xFE);
  }

  Bytes fill(Bytes colors, int count) {
    Bytes filler = filler();
    return colors.concat(
        Bytes.generate(count * filler.size() - colors.size(), i -> filler.u8(i % filler.size())));
  }

  Bytes write(SnesColor color) {
    int rgb = color.rgb();
    return switch (this) {
      case WORD -> Bytes.words(color.word());
      case TRIPLE -> Bytes.of(rgb >> 16, rgb >> 8, rgb);
      case DECIMAL -> Bytes.utf8((rgb >> 16) + " " + ((rgb >> 8) & 0xFF) + " " + (rgb & 0xFF));
    };
  }
}

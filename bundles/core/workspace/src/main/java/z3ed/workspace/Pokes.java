package z3ed.workspace;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.workspace.image.Image;

/// Raw writes that wait to be made together, since each new image is a copy of the whole ROM.
final class Pokes {
  private record Poke(Range range, Bytes bytes) {}

  private final List<Poke> waiting = new ArrayList<>();

  /// How many of the first are known to change no entry.
  private int aside;

  void add(int offset, Bytes bytes) {
    waiting.add(new Poke(Range.sized(offset, bytes.size()), bytes));
  }

  /// An image whose entries are those after the pokes: `image` itself, if they change none.
  Image forEntries(Image image) {
    while (aside < waiting.size() && image.isAside(waiting.get(aside).range())) {
      aside++;
    }
    return aside == waiting.size() ? image : into(image);
  }

  /// Makes them all.
  Image into(Image image) {
    if (waiting.isEmpty()) {
      return image;
    }
    RomBytes poked =
        image
            .bytes()
            .edited(rom -> waiting.forEach(poke -> poke.bytes().copyTo(rom, poke.range().start())));
    waiting.clear();
    aside = 0;
    return image.codecs().open(poked);
  }
}

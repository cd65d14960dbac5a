package z3ed.dungeon.codec;

import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.dungeon.RoomObject;

/// Lists that end in the word 0xFFFF, which none of their records may therefore start with.
final class EndMark {
  static final int WORD = RoomObject.END;

  private EndMark() {}

  static int notEnd(String thing, int word) {
    if (word == WORD) {
      throw UserError.usage(
          "the game would take %s with all of its bits set for the end of the list"
              .formatted(thing));
    }
    return word;
  }

  static Bytes terminated(String thing, int[] words) {
    return Bytes.words(
        IntStream.concat(IntStream.of(words).map(word -> notEnd(thing, word)), IntStream.of(WORD))
            .toArray());
  }
}

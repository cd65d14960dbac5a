package z3ed.message.codec;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.message.Codes;
import z3ed.message.Script;

/// The words that one byte of a message can stand for. Translations change them, so they are read
/// from the ROM.
public final class Dictionary {
  /// The byte of word 0.
  static final int FIRST = 0x88;

  /// In `RenderText_DictionarySequence`: one leads to a word's pointer, the other to the next.
  private static final int STARTS = 0x0746ED;

  private static final int ENDS = 0x0746E8;
  private static final int BANK = 0x0E;
  private static final int CLEAN_COUNT = 97;
  private static final int MOST = 0xFF - FIRST;

  /// Empty for a word that the game would not show as it stands.
  private final byte[][] words;

  Dictionary(List<Bytes> words) {
    this.words =
        words.stream()
            .map(word -> isPlain(word) ? word.toArray() : new byte[0])
            .toArray(byte[][]::new);
  }

  public static Dictionary of(RomBytes rom) {
    int table = rom.follow(STARTS, BANK);
    if (rom.follow(ENDS, BANK) != table + 2) {
      throw new UserError("the code that reads the dictionary has been changed");
    }
    // Only letters that follow the pointers tell how many there are.
    int count = (rom.follow(table, BANK) - table) / 2 - 1;
    var words = new ArrayList<Bytes>();
    for (int i = 0; i < (count >= 0 && count <= MOST ? count : CLEAN_COUNT); i++) {
      int start = rom.u16(table + 2 * i);
      int size = rom.u16(table + 2 * i + 2) - start;
      boolean inRom = start >= RomBytes.BANK && size > 0;
      words.add(inRom ? rom.slice(rom.follow(table + 2 * i, BANK), size) : Bytes.EMPTY);
    }
    return new Dictionary(words);
  }

  /// A word is copied out unseen by the code that fills in names and takes arguments.
  private static boolean isPlain(Bytes word) {
    for (int at = 0; at < word.size(); at++) {
      int code = word.u8(at);
      if (code >= Codes.END || code == Codes.NAME || Codes.length(code) == 2) {
        return false;
      }
    }
    return true;
  }

  public Script word(int index) {
    return new Script(Bytes.copyOf(letters(index)));
  }

  private byte[] letters(int index) {
    if (index >= words.length || words[index].length == 0) {
      throw new UserError("the dictionary has no usable word [D:%02X]".formatted(index));
    }
    return words[index];
  }

  /// `stored` is a message without its end byte.
  Script expand(Bytes stored) {
    byte[] in = stored.toArray();
    var out = new byte[in.length + 16];
    int size = 0;
    for (int at = 0; at < in.length; at += Codes.length(in[at] & 0xFF)) {
      int code = in[at] & 0xFF;
      if (code > Codes.END && code < FIRST) {
        throw new UserError("the byte %s means nothing in a text".formatted(Numbers.hex(code, 2)));
      }
      byte[] source = code < FIRST ? in : letters(code - FIRST);
      int length = code < FIRST ? Codes.length(code) : source.length;
      if (size + length > out.length) {
        out = Arrays.copyOf(out, 2 * (size + length));
      }
      // A word is too short for a bulk copy to pay.
      for (int i = 0, from = code < FIRST ? at : 0; i < length; i++) {
        out[size++] = source[from + i];
      }
    }
    return new Script(Bytes.copyOf(out).resized(size));
  }

  /// The shortest bytes that expand to `script`. Taking the longest word first is not always that,
  /// so this finds the shortest path, from the end backwards.
  Bytes compress(Script script) {
    byte[] codes = script.codes().toArray();
    var cost = new int[codes.length + 2];
    var chosen = new int[codes.length];
    // What is worked out at an argument is never used: a path steps over it, and no word holds the
    // command before it.
    for (int at = codes.length - 1; at >= 0; at--) {
      int length = Codes.length(codes[at] & 0xFF);
      cost[at] = length + cost[at + length];
      chosen[at] = -1;
      for (int index = 0; index < words.length; index++) {
        byte[] word = words[index];
        int end = at + word.length;
        if (end > at
            && end <= codes.length
            && word[0] == codes[at]
            && 1 + cost[end] < cost[at]
            && Arrays.equals(codes, at, end, word, 0, word.length)) {
          cost[at] = 1 + cost[end];
          chosen[at] = index;
        }
      }
    }
    var out = new ByteArrayOutputStream();
    for (int at = 0; at < codes.length; ) {
      if (chosen[at] < 0) {
        out.write(codes, at, Codes.length(codes[at]));
        at += Codes.length(codes[at]);
      } else {
        out.write(FIRST + chosen[at]);
        at += words[chosen[at]].length;
      }
    }
    return Bytes.copyOf(out.toByteArray());
  }
}

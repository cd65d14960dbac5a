package z3ed.demo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.SnesAddress;
import z3ed.api.Text;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Transaction;
import z3ed.message.Codes;
import z3ed.message.Font;
import z3ed.message.Message;
import z3ed.message.Script;
import z3ed.message.Typesetter;
import z3ed.rom.layout.Operand;

/// What the village and the vault have to say, from message 1 on, and a font to say it in.
final class Dialogue {
  // Lines of `dialogue.txt` that signs and rooms show.
  static final int SIGNPOST = 0x03;
  static final int DOORMAT = 0x0B;
  static final int RUNES = 0x0C;
  static final int RIDDLE = 0x0D;
  static final int THIEF = 0x0F;

  /// As many as the game has, so that any of its numbers works here too.
  private static final int MESSAGES = 397;

  private static final int IN_FIRST_BANK = 359;
  private static final int DICTIONARY = 0x074703;

  /// A band of `font.txt` is a line of names, and then the rows of their glyphs.
  private static final int ROWS = 9;

  private static final int TOP = 4;
  private static final int SHADOW = 1;

  /// By colour.
  private static final String INKS = ". #o";

  /// Other editors expect 97. `_` is a space.
  private static final String WORDS =
      """
      _the _and _you _to_ _of_ _is_ _it ing The was for ould ight ll_ e_ s_ t_ d_ y_ r_ n_ ._ ,_ __
      _a _b _c _d _f _h _i _k _l _m _n _o _p _s _t _w ai al an ar as at ay be ch ck de ea ed ee el
      en er es et ha he hi ho id il in is it ke la le li lo me mo ne ng no om on oo or ot ou ow re
      ri ro se sh st te th ul us ve wa\
      """;

  private Dialogue() {}

  static void lay(Skeleton skeleton) {
    bank(skeleton, new Range(0x0E0000, 0x0E8000), IN_FIRST_BANK, 0x0753F5, 0x0753EF);
    bank(skeleton, new Range(0x075F40, 0x077400), MESSAGES - IN_FIRST_BANK, 0x075437, 0x07543C);
    // The first bank ends in a switch to the second, and that in the padding's 0xFF.
    skeleton.put(0x0E0000 + IN_FIRST_BANK, Bytes.of(0x80));
    skeleton.put(0x0753D1, Bytes.generate(26, i -> Codes.length(0x66 + i)));
    skeleton.load(Operand.LDA_Y, 0x0746ED, DICTIONARY);
    skeleton.load(Operand.LDA_Y, 0x0746E8, DICTIONARY + 2);
    String[] words = WORDS.split("\\s", -1);
    int letters = DICTIONARY + 2 * (words.length + 1);
    for (int i = 0; i <= words.length; i++) {
      skeleton.put(DICTIONARY + 2 * i, SnesAddress.of(letters).bytes().resized(2));
      Bytes word = Script.parse(i < words.length ? words[i].replace('_', ' ') : "").codes();
      skeleton.put(letters, word);
      letters += word.size();
    }
  }

  private static void bank(Skeleton skeleton, Range room, int messages, int address, int bank) {
    skeleton.pad(room.start(), room.end());
    skeleton.put(room.start(), Bytes.generate(messages, _ -> Codes.END));
    skeleton.load(Operand.LDA, address, room.start());
    skeleton.put(bank - 1, Bytes.of(Operand.LDA, SnesAddress.of(room.start()).bank()));
  }

  static void writeTo(Transaction tx) {
    Font font = font();
    tx.put(Font.KEY, font);
    // A message to a line, with | for its own line breaks.
    List<String> messages = Text.resource(Dialogue.class, "dialogue.txt").lines().toList();
    for (int i = 0; i < messages.size(); i++) {
      List<Script> lines = Stream.of(messages.get(i).split("\\|", -1)).map(Script::parse).toList();
      tx.put(Message.key(i + 1), new Message(Typesetter.wrap(lines, font.ruler())));
    }
  }

  private static Font font() {
    var widths = new ArrayList<>(Collections.nCopies(Font.WIDTHS, 4));
    var pixels = new char[Font.SIDE * Font.SIDE];
    List<String[]> lines =
        Text.resource(Dialogue.class, "font.txt")
            .lines()
            .map(line -> line.split(" +", -1))
            .toList();
    for (int band = 0; band < lines.size(); band += 1 + ROWS) {
      for (int i = 0; i < lines.get(band).length; i++) {
        int code = Codes.named(lines.get(band)[i]);
        for (int y = 0; y < ROWS; y++) {
          String row = lines.get(band + 1 + y)[i];
          widths.set(code, row.length() + 1);
          int top = code / 16 * Font.GLYPH_HEIGHT + TOP;
          paint(row, pixels, (top + y) * Font.SIDE + code % 16 * Font.GLYPH_WIDTH);
        }
      }
    }
    return new Font(widths, Grid.copyOf(Font.SIDE, pixels));
  }

  /// Each pixel casts a shadow on the row below, which is yet to be painted.
  private static void paint(String row, char[] pixels, int start) {
    for (int x = 0; x < row.length(); x++) {
      if (row.charAt(x) != '.') {
        pixels[start + x] = (char) INKS.indexOf(row.charAt(x));
        pixels[start + x + Font.SIDE + 1] = SHADOW;
      }
    }
  }
}

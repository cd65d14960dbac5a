package z3ed.message.proof;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.message.Font;
import z3ed.message.Message;
import z3ed.message.Ruler;
import z3ed.message.Script;
import z3ed.message.Transcriber;
import z3ed.message.Typesetter;
import z3ed.message.codec.Dictionary;
import z3ed.message.codec.MessageLimits;

/// Reads typed text with one ROM's font and dictionary.
public final class Proofreader {
  /// Far more than a message can hold, however it is spelled.
  private static final int MOST_TYPED = 1 << 16;

  private final Rom rom;
  private final Ruler ruler;
  private @Nullable Dictionary dictionary;

  public Proofreader(Rom rom) {
    this.rom = rom;
    ruler = rom.get(Font.KEY).ruler();
  }

  /// Sets `typed` as the message `key`, in the place of `old`. Text that says the same as that is
  /// never wrapped.
  public Proof read(Key<Message> key, List<String> typed, Script old, boolean wrap) {
    if (typed.stream().mapToInt(line -> line.length() + 1).sum() > MOST_TYPED) {
      String fault =
          "it is too long: its text is over the limit of %d characters".formatted(MOST_TYPED);
      return new Proof(
          Script.EMPTY, 0, List.of(), List.of(Finding.fault(key.path(), fault)), List.of());
    }
    var slips = new ArrayList<Proof.Slip>();
    var lines = new ArrayList<Script>();
    for (String line : typed) {
      lines.add(
          Transcriber.read(
              line,
              this::word,
              (column, fault) -> slips.add(new Proof.Slip(lines.size(), column, fault))));
    }
    Script text = Typesetter.join(lines);
    if (wrap && !text.equals(old)) {
      text = Typesetter.wrap(lines, ruler);
    }
    var added = new ArrayList<>(MessageLimits.check(key, text, ruler));
    List<Finding> kept =
        MessageLimits.check(key, old, ruler).stream().filter(added::remove).toList();
    return new Proof(text, ruler.width(text), List.copyOf(slips), List.copyOf(added), kept);
  }

  /// Whether what the game has codes for in `line` is `text`.
  public boolean spells(String line, Script text) {
    return line.length() <= MOST_TYPED
        && Transcriber.read(line, this::word, (_, _) -> {}).equals(text);
  }

  private Script word(int index) {
    if (dictionary == null) {
      dictionary = Dictionary.of(rom.bytes());
    }
    return dictionary.word(index);
  }
}

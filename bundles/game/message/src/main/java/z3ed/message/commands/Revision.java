package z3ed.message.commands;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.message.Message;
import z3ed.message.Ruler;
import z3ed.message.Script;
import z3ed.message.codec.MessageLimits;
import z3ed.message.proof.Proof;
import z3ed.message.proof.Proofreader;

/// Puts typed messages into a ROM: all of them, or none and a list of the faults.
final class Revision {
  static final String WRAP = "Break lines that are too wide, and add the pages that they need.";

  private static final int MOST_SHOWN = 20;
  private static final int MOST_LISTED = 2000;

  private static final int LAST_CURSOR = 0x00C;
  private static final Pattern CURSOR = Pattern.compile("(?: |\\[[^]]*])*+>(?: |\\[[^]]*])*+");

  /// `id` is null for a fault that belongs to no message.
  public record Fault(@Nullable Integer id, String message) {
    @Override
    public String toString() {
      return (id == null ? "" : "message " + Numbers.hex(id, 3) + ": ") + message;
    }
  }

  private final Transaction tx;
  private final Call call;
  private final boolean wrap;
  private final Proofreader reader;
  private final int count;
  private final SortedMap<Integer, Typed> typed = new TreeMap<>();
  private final List<Fault> faults = new ArrayList<>();
  private int unlisted;
  private boolean overflows;

  Revision(Transaction tx, Call call, boolean wrap) {
    this.tx = tx;
    this.call = call;
    this.wrap = wrap;
    count = tx.keys(Message.class).size();
    reader = new Proofreader(tx);
  }

  void add(Typed message) {
    if (typed.putIfAbsent(message.id(), message) != null) {
      fault(message.id(), "it is given twice");
    }
  }

  /// Whether the ROM's message is `text` now.
  boolean says(int id, String text) {
    return id < count && reader.spells(text, tx.get(Message.key(id)).text());
  }

  void fault(@Nullable Integer id, String message) {
    if (faults.size() < MOST_LISTED) {
      faults.add(new Fault(id, message));
    } else {
      unlisted++;
    }
  }

  /// Throws [UserError], naming `source`, unless every message can be put.
  void commit(String source) {
    var changed = new LinkedHashMap<Key<Message>, Message>();
    int next = count;
    for (Typed message : typed.values()) {
      int id = message.id();
      if (id > next || id >= Math.max(count, MessageLimits.MOST_MESSAGES)) {
        fault(id, "there is no such message; the last is " + Numbers.hex(next - 1, 3));
      } else {
        next = Math.max(next, id + 1);
        revise(message).ifPresent(text -> changed.put(Message.key(id), new Message(text)));
      }
    }
    if (!faults.isEmpty()) {
      throw refusal(source);
    }
    changed.keySet().stream()
        .filter(this::isCursor)
        .forEach(key ->
            tx.note(
                "Message %s was a frame of the game's menu cursors, which will now show the new text."
                    .formatted(Numbers.hex(key.id(), 3))));
    changed.forEach(tx::put);
    if (next > count) {
      // A new entry is among the keys only once it is encoded, and a script may go on to use it.
      var _ = tx.bytes();
    }
  }

  /// The game draws the cursor of a choice with messages that hold no other glyph.
  private boolean isCursor(Key<Message> key) {
    return key.id() <= LAST_CURSOR
        && key.id() < count
        && CURSOR.matcher(tx.get(key).text().toString()).matches();
  }

  /// Nothing, if the message is as it was.
  private Optional<Script> revise(Typed message) {
    int id = message.id();
    Key<Message> key = Message.key(id);
    Script old = id < count ? tx.get(key).text() : Script.EMPTY;
    Proof proof =
        reader.read(key, message.lines().stream().map(Typed.Line::text).toList(), old, wrap);
    for (Proof.Slip slip : proof.firstSlips()) {
      int line = message.lines().get(slip.line()).number();
      String place = line == 0 ? "" : "line %d, ".formatted(line);
      fault(id, "%scolumn %d: %s".formatted(place, slip.column(), slip.fault()));
    }
    for (Finding finding : proof.added()) {
      if (finding.severity() == Finding.Severity.WARNING) {
        call.warn(new Fault(id, finding.message()).toString());
      } else {
        fault(id, finding.message());
        overflows |= !wrap && proof.width() > Ruler.BOX;
      }
    }
    return Optional.of(proof.text()).filter(text -> id >= count || !text.equals(old));
  }

  private UserError refusal(String source) {
    faults.sort(Comparator.comparingInt(fault -> requireNonNullElse(fault.id(), -1)));
    var error =
        new UserError(
            faults.size() == 1
                ? faults.getFirst().toString()
                : "%s has %d faults".formatted(source, faults.size() + unlisted));
    if (faults.size() > 1) {
      faults.stream().limit(MOST_SHOWN).forEach(fault -> error.hint(fault.toString()));
    }
    if (faults.size() > MOST_SHOWN) {
      error.hint(
          "... and %d more; --format json lists %s"
              .formatted(
                  faults.size() + unlisted - MOST_SHOWN,
                  unlisted == 0 ? "them all" : "the first " + MOST_LISTED));
    }
    return error
        .hint("nothing was written" + (overflows ? "; --wrap breaks lines to fit the box" : ""))
        .detail("faults", faults);
  }
}

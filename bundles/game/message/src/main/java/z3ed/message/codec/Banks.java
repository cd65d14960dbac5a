package z3ed.message.codec;

import java.io.ByteArrayOutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.RomWriter;
import z3ed.message.Codes;

/// All stored messages. Where the first bank ends and the second starts is free, so they share
/// their room.
record Banks(Bank first, Bank second) {
  /// The game's table of how long each command is, from 0x67 on.
  private static final int COMMAND_LENGTHS = 0x0753D2;

  static Banks walk(RomBytes rom) {
    for (int code = Codes.FIRST_COMMAND; code <= Codes.END; code++) {
      if (rom.u8(COMMAND_LENGTHS + code - Codes.FIRST_COMMAND) != Codes.length(code)) {
        throw new UserError(
            "a patch has changed the length of the command " + Numbers.hex(code, 2));
      }
    }
    Bank first = Bank.walk(rom, Bank.Site.FIRST);
    return new Banks(first, first.next());
  }

  int count() {
    return first.messages().size() + second.messages().size();
  }

  /// Without its end byte.
  Bytes message(int id) {
    int split = first.messages().size();
    return id < split ? first.messages().get(id) : second.messages().get(id - split);
  }

  void store(List<Bytes> messages, RomWriter out) {
    int count = messages.size();
    var before = new int[count + 1];
    for (int id = 0; id < count; id++) {
      before[id + 1] = before[id] + messages.get(id).size() + 1;
    }
    if (second.used().size() == 0 && before[count] < first.room()) {
      first.store(joined(messages, Bank.STOP), out);
      return;
    }
    int now = first.messages().size();
    int moved = Bank.MOST_WHEN_MOVED;
    int split =
        split(before, first.roomAtHome(), second.roomAtHome(), now)
            .or(() -> split(before, first.room(), second.room(), now))
            .or(() -> split(before, first.room(), moved, count))
            .or(() -> split(before, Math.max(first.room(), moved), moved, count))
            .orElseThrow(() -> full(before[count] + 2));
    first.store(joined(messages.subList(0, split), Bank.SWITCH), out);
    second.store(joined(messages.subList(split, count), Bank.STOP), out);
  }

  /// How many messages the first bank should take: of the numbers at which both fit, the nearest to
  /// `wanted`.
  ///
  /// @param before the bytes before each message, and last those of all
  private static Optional<Integer> split(int[] before, int firstRoom, int secondRoom, int wanted) {
    int total = before[before.length - 1];
    return IntStream.range(0, before.length)
        .filter(split -> before[split] < firstRoom && total - before[split] < secondRoom)
        .boxed()
        .min(Comparator.comparingInt(split -> Math.abs(split - wanted)));
  }

  private UserError full(int needed) {
    int room = Math.max(first.room(), Bank.MOST_WHEN_MOVED) + Bank.MOST_WHEN_MOVED;
    int used = first.used().size() + second.used().size();
    return new UserError(
            "no room for the messages: %s needed, %d free%s"
                .formatted(
                    Numbers.count(needed - used, "more byte"),
                    room - used,
                    needed > room ? "" : " but a message cannot lie in both banks"))
        .hint("nothing was written; the game reads only two banks of text, so shorten some first");
  }

  private static Bytes joined(List<Bytes> messages, int last) {
    var bank = new ByteArrayOutputStream();
    for (Bytes message : messages) {
      bank.writeBytes(message.toArray());
      bank.write(Codes.END);
    }
    bank.write(last);
    return Bytes.copyOf(bank.toByteArray());
  }
}

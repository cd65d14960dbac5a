package z3ed.message.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.Pool;
import z3ed.api.rom.Rats;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.message.Codes;
import z3ed.rom.layout.Operand;
import z3ed.rom.layout.Places;

/// One of the two runs of messages. The game has no pointers to messages: at start-up it walks the
/// first run up to a switch byte, and then the second up to a stop byte.
///
/// @param used with the byte that ends it; empty for a second bank that the game never reaches
/// @param messages each without its end byte
record Bank(RomBytes rom, Site site, Range used, List<Bytes> messages) {
  static final int SWITCH = 0x80;
  static final int STOP = 0xFF;

  /// The walk cannot cross into another 32 KiB, and a block of expanded space has a tag.
  static final int MOST_WHEN_MOVED = RomBytes.BANK - Rats.OVERHEAD;

  /// Where the clean game has a bank, and the operands in `CreateMessagePointers` that say so.
  enum Site {
    FIRST("first text bank", new Range(0x0E0000, 0x0E8000), 0x0753F5, 0x0753EF),
    SECOND("second text bank", new Range(0x075F40, 0x077400), 0x075437, 0x07543C);

    final String title;
    private final int homeStart;
    private final int homeEnd;
    private final int address;
    private final int bank;

    Site(String title, Range home, int address, int bank) {
      this.title = title;
      this.homeStart = home.start();
      this.homeEnd = home.end();
      this.address = address;
      this.bank = bank;
    }

    Range home() {
      return new Range(homeStart, homeEnd);
    }

    int start(RomBytes rom) {
      if (rom.u8(address - 1) != Operand.LDA || rom.u8(bank - 1) != Operand.LDA) {
        throw new UserError(
            "a patch has replaced the code at %s that finds the %s, as for yaze's expanded bank"
                .formatted(Numbers.hex(address - 1, 6), title));
      }
      return rom.follow(address, rom.u8(bank));
    }
  }

  static Bank walk(RomBytes rom, Site site) {
    int start = site.start(rom);
    int limit = Math.min(rom.size(), (start / RomBytes.BANK + 1) * RomBytes.BANK);
    Bytes bytes = rom.slice(start, Math.max(0, limit - start));
    var messages = new ArrayList<Bytes>();
    for (int at = 0, from = 0, code; at < bytes.size(); at += Codes.length(code)) {
      code = bytes.u8(at);
      if (code == Codes.END) {
        messages.add(bytes.slice(from, at - from));
        from = at + 1;
      } else if (code == SWITCH && site == Site.SECOND) {
        throw new UserError("the second text bank switches to itself, so the game would hang");
      } else if (code == SWITCH || code == STOP) {
        return new Bank(rom, site, Range.sized(start, at + 1), messages);
      }
    }
    throw new UserError("the %s at %s has no end".formatted(site.title, Numbers.hex(start, 6)));
  }

  /// The second bank, as this first one leads to it.
  Bank next() {
    return rom.u8(used.end() - 1) == SWITCH
        ? walk(rom, Site.SECOND)
        : new Bank(rom, Site.SECOND, Range.sized(Site.SECOND.start(rom), 0), List.of());
  }

  boolean isHome() {
    return used.start() == site.homeStart;
  }

  /// Whether z3ed moved it, and its home is still blank.
  private boolean mayReturn() {
    return Rats.isOurs(rom, used) && rom.isAll(0xFF, site.home());
  }

  /// The end of a longer text that an editor saved here before: ZScream does not blank it. It
  /// counts only if all of it is text, and it ends as a bank does.
  private Range leftovers() {
    var none = Range.sized(used.end(), 0);
    if (!isHome() || used.end() >= site.homeEnd) {
      return none;
    }
    Bytes rest = rom.slice(new Range(used.end(), site.homeEnd));
    int size = rest.size();
    while (size > 0 && rest.u8(size - 1) == STOP) {
      size--;
    }
    int last = size > 0 && rest.u8(size - 1) == SWITCH ? size - 2 : size - 1;
    if (last >= 0 && rest.u8(last) != Codes.END) {
      return none;
    }
    for (int at = 0; at < size; at++) {
      int code = rest.u8(at);
      if ((code > SWITCH && code < Dictionary.FIRST) || (code > 0xE8 && code < STOP)) {
        return none;
      }
    }
    return Range.sized(used.end(), size);
  }

  Ranges claims() {
    return Ranges.of(used, leftovers(), Range.sized(site.address, 2), Range.sized(site.bank, 1));
  }

  /// Code reads as text too, but does not end as a bank does, straight after a message.
  void checkPlace() {
    if (used.size() > 0) {
      Places.checkTable(
          rom,
          site.title,
          used,
          site.home(),
          () -> used.size() > 1 && rom.u8(used.end() - 2) == Codes.END);
    }
  }

  private Pool pool() {
    return new Pool(
        site.title, Ranges.of(site.home()), Pool.Reach.ONE_BANK, UnaryOperator.identity());
  }

  /// The most that it can hold where it is.
  int room() {
    Ranges own = Ranges.of(used, leftovers());
    return own.size() + (isHome() ? pool().gaps(rom, own).size() : 0);
  }

  /// The same, but back in its home if it may return.
  int roomAtHome() {
    return mayReturn() ? site.home().size() : room();
  }

  Usage usage() {
    int room = isHome() ? room() : Math.max(used.size(), MOST_WHEN_MOVED);
    return new Usage(
        site.title + (isHome() ? "" : ", moved"), "bytes", used.size(), room - used.size());
  }

  void store(Bytes content, RomWriter out) {
    if (content.equals(rom.slice(used)) && !(mayReturn() && content.size() <= roomAtHome())) {
      return;
    }
    Range from = used;
    out.release(leftovers());
    if (mayReturn() && content.size() <= roomAtHome()) {
      out.release(used);
      from = Range.sized(site.homeStart, 0);
    }
    int start = out.store(pool(), List.of(new Pool.Block(from, content))).getFirst();
    if (start != used.start()) {
      Bytes address = SnesAddress.of(start).bytes();
      out.write(site.address, address.resized(2));
      out.write(site.bank, address.slice(2, 1));
      if (isHome()) {
        out.departFromEditors("its %s at %s".formatted(site.title, Numbers.hex(start, 6)));
      }
    }
  }
}

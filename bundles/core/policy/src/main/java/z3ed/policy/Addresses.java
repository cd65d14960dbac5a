package z3ed.policy;

import java.util.ArrayList;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.SnesAddress;
import z3ed.api.workspace.YamlValue;

/// SNES addresses from `first` to `last`, both included.
record Addresses(int first, int last) {
  private static final int HIGHEST = 0xFFFFFF;

  static Addresses read(YamlValue range) {
    var addresses = new Addresses(address(range.get("start")), address(range.get("end")));
    if (addresses.last < addresses.first) {
      throw range.mistake("the range %s ends before it starts".formatted(addresses));
    }
    return addresses;
  }

  /// Disassemblies also write `$02:8000`.
  private static int address(YamlValue value) {
    return value.location(
        value.text().replaceFirst("^(\\$\\p{XDigit}{2}):(\\p{XDigit}{4})$", "$1$2"), HIGHEST);
  }

  /// What the cartridge shows there: the upper half of each bank but the two of RAM.
  Ranges offsets() {
    var offsets = new ArrayList<Range>();
    for (int bank = first >> 16; bank <= last >> 16; bank++) {
      int from = Math.max(first, (bank << 16) | 0x8000);
      int to = Math.min(last, (bank << 16) | 0xFFFF);
      if (from <= to && bank != 0x7E && bank != 0x7F) {
        offsets.add(Range.sized(new SnesAddress(from).offset(), to - from + 1));
      }
    }
    return Ranges.of(offsets);
  }

  /// `2 bytes from $1BD308 on`.
  static String describe(Ranges offsets) {
    SnesAddress start = SnesAddress.of(offsets.runs().getFirst().start());
    return offsets.size() == 1
        ? "the byte at " + start
        : "%d bytes, the first at %s,".formatted(offsets.size(), start);
  }

  @Override
  public String toString() {
    return new SnesAddress(first) + "-" + new SnesAddress(last);
  }
}

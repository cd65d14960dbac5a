package z3ed.workspace.export;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Header;
import z3ed.api.store.Recipe;
import z3ed.workspace.export.RawText.Run;
import z3ed.workspace.space.Allocator;

/// Cuts raw changes into the lines of their text: fills, copies from the base, and new bytes.
final class RunFinder {
  private static final int LONGEST_LINE = 32;

  /// Anything shorter is as likely chance as a copy, and reads better spelled out.
  private static final int SHORTEST_RUN = 8;

  private static final int NEW = -1;

  private final Bytes target;
  private final int[] origins;
  private final BitSet changed = new BitSet();

  private RunFinder(Bytes base, Bytes target, Ranges differing) {
    this.target = target;
    origins = origins(base, target);
    // Past the base's end, a few zeros are part of what is around them.
    Ranges zeros =
        differing.gaps().filter(gap -> gap.size() < SHORTEST_RUN && gap.start() >= base.size());
    differing.plus(zeros).runs().forEach(run -> changed.set(run.start(), run.end()));
  }

  /// In order. None leaves its bank.
  static List<Run> between(Bytes base, RomBytes target) {
    Ranges differing =
        Allocator.grown(base, target.size())
            .differences(target)
            .minus(Ranges.of(Header.SIZE_BYTE, Header.CHECKSUM));
    return differing.isEmpty() ? List.of() : new RunFinder(base, target, differing).runs();
  }

  private List<Run> runs() {
    var runs = new ArrayList<Run>();
    for (int at = changed.nextSetBit(0); at >= 0; ) {
      Run run = runAt(at);
      runs.add(run);
      at = changed.nextSetBit(at + run.size() + run.bytes().size());
    }
    return runs;
  }

  /// For each byte of `target`, where in `base` it comes from, or [#NEW].
  private static int[] origins(Bytes base, Bytes target) {
    var origins = new int[target.size()];
    int at = 0;
    for (Recipe.Piece piece : Recipe.between(base, target).pieces()) {
      for (int i = 0; i < piece.length(); i++, at++) {
        origins[at] =
            switch (piece) {
              case Recipe.Same _ -> at;
              case Recipe.FromSource from -> from.offset() + i;
              case Recipe.FromTarget from -> origins[from.offset() + i];
              case Recipe.Literal _ -> NEW;
            };
      }
    }
    // A recipe may join a long copy late, where the data repeats. Follow each back to its start.
    for (int i = origins.length - 1, run = 1; i > 0; i--) {
      if (run >= LONGEST_LINE && origins[i] > 0 && base.u8(origins[i] - 1) == target.u8(i - 1)) {
        origins[i - 1] = origins[i] - 1;
      }
      run = origins[i] > 0 && origins[i - 1] == origins[i] - 1 ? run + 1 : 1;
    }
    return origins;
  }

  private Run runAt(int at) {
    int limit = Math.min(target.size(), (at / RomBytes.BANK + 1) * RomBytes.BANK);
    int filled = filled(at, limit);
    int copied = copied(at, limit);
    if (Math.max(filled, copied) >= SHORTEST_RUN) {
      int size = changed.previousSetBit(at + Math.max(filled, copied) - 1) + 1 - at;
      return filled >= copied
          ? new Run(at, Bytes.EMPTY, null, target.u8(at), size)
          : new Run(at, Bytes.EMPTY, origins[at], null, size);
    }
    int end = at + 1;
    while (end < limit
        && end % LONGEST_LINE != 0
        && changed.get(end)
        && Math.max(filled(end, limit), copied(end, limit)) < SHORTEST_RUN) {
      end++;
    }
    return new Run(at, target.slice(at, end - at), null, null, 0);
  }

  /// How many bytes from `at` on are the same.
  private int filled(int at, int limit) {
    int end = at;
    while (end < limit && target.u8(end) == target.u8(at)) {
      end++;
    }
    return end - at;
  }

  /// How many bytes from `at` on come from one place in the base.
  private int copied(int at, int limit) {
    int end = at;
    while (end < limit && origins[at] != NEW && origins[end] == origins[at] + end - at) {
      end++;
    }
    return end - at;
  }
}

package z3ed.workspace.export;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Header;
import z3ed.api.rom.Id;
import z3ed.api.rom.Minor;
import z3ed.api.store.Recipe;
import z3ed.workspace.space.Allocator;
import z3ed.workspace.text.NodeReader;
import z3ed.workspace.text.NodeWriter;
import z3ed.workspace.text.Nodes;

/// Raw changes as text: a file for each bank, and a line for each run of bytes. No line depends on
/// another, so that git can merge them.
final class RawText {
  static final String FOLDER = "raw";

  private static final Pattern FILE = Pattern.compile("raw/0x[0-9A-F]{2}\\.yaml");
  private static final int LONGEST_LINE = 32;

  /// Anything shorter is as likely chance as a copy, and reads better spelled out.
  private static final int SHORTEST_RUN = 8;

  private static final int NEW = -1;

  /// What goes to the offset `at`: `bytes`, or `size` bytes that are all `fill` or come from the
  /// base at `copy`.
  record Run(
      @Id(digits = 6) int at,
      @Minor Bytes bytes,
      @Minor @Id(digits = 6) @Nullable Integer copy,
      @Minor @Id @Nullable Integer fill,
      @Minor int size) {
    Run {
      if ((bytes.size() > 0 ? 1 : 0) + (copy == null ? 0 : 1) + (fill == null ? 0 : 1) != 1
          || (bytes.size() > 0) == (size != 0)) {
        throw new UserError("a run has either bytes, or copy and size, or fill and size");
      }
      Numbers.within("the size", size, 0, RomBytes.LIMIT);
    }

    Bytes content(Bytes base) {
      if (copy != null) {
        return base.slice(
            Numbers.within("the start of the copy", copy, 0, base.size() - size), size);
      } else if (fill != null) {
        int value = Numbers.within("the fill", fill, 0, 0xFF);
        return Bytes.generate(size, _ -> value);
      }
      return bytes;
    }
  }

  private final Bytes base;
  private final byte[] image;
  private final BitSet written = new BitSet();

  /// Starts from `base`, padded to `size`.
  RawText(Bytes base, int size) {
    this.base = base;
    image = Allocator.grown(base, size).toArray();
  }

  static boolean isFile(String path) {
    return FILE.matcher(path).matches();
  }

  /// Applies one file's runs.
  void read(TextFile file) {
    var _ =
        file.read(
            FOLDER::equalsIgnoreCase,
            FOLDER,
            runs -> {
              for (Node node : Nodes.elements(runs)) {
                Run run = new NodeReader(Names.NONE).read(node, Run.class);
                var _ = Nodes.at(node, () -> apply(run));
              }
              return runs;
            });
  }

  private Run apply(Run run) {
    Bytes content = run.content(base);
    int at = Numbers.within("the offset", run.at(), 0, image.length - content.size());
    if (written.get(at, at + content.size()).stream()
        .anyMatch(i -> Byte.toUnsignedInt(image[at + i]) != content.u8(i))) {
      throw new UserError("another line changes %s too".formatted(Range.sized(at, content.size())));
    }
    written.set(at, at + content.size());
    content.copyTo(image, at);
    return run;
  }

  RomBytes result() {
    return RomBytes.of(Bytes.copyOf(image));
  }

  /// The files that make `target` of `base`, but for its size byte and checksum.
  static SortedMap<String, Bytes> write(Bytes base, RomBytes target) {
    Ranges differing =
        Allocator.grown(base, target.size())
            .differences(target)
            .minus(Ranges.of(Header.SIZE_BYTE, Header.CHECKSUM));
    var files = new TreeMap<String, Bytes>();
    if (differing.isEmpty()) {
      return files;
    }
    var changed = new BitSet();
    differing.runs().forEach(run -> changed.set(run.start(), run.end()));
    int[] origins = origins(base, target);
    var banks = new TreeMap<Integer, List<Run>>();
    for (int at = changed.nextSetBit(0); at >= 0; ) {
      Run run = runAt(at, target, origins, changed);
      banks.computeIfAbsent(at / RomBytes.BANK, _ -> new ArrayList<>()).add(run);
      at = changed.nextSetBit(at + run.size() + run.bytes().size());
    }
    banks.forEach((bank, runs) ->
        files.put(
            FOLDER + "/" + Numbers.hex(bank, 2) + TextFile.ENDING,
            TextFile.write(FOLDER, new NodeWriter(Names.NONE).node(runs, null))));
    return files;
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

  private static Run runAt(int at, Bytes target, int[] origins, BitSet changed) {
    int limit = Math.min(target.size(), (at / RomBytes.BANK + 1) * RomBytes.BANK);
    int filled = filled(at, limit, target);
    int copied = copied(at, limit, origins);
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
        && Math.max(filled(end, limit, target), copied(end, limit, origins)) < SHORTEST_RUN) {
      end++;
    }
    return new Run(at, target.slice(at, end - at), null, null, 0);
  }

  private static int filled(int at, int limit, Bytes target) {
    return length(limit - at, i -> target.u8(at + i) == target.u8(at));
  }

  private static int copied(int at, int limit, int[] origins) {
    return length(limit - at, i -> origins[at] != NEW && origins[at + i] == origins[at] + i);
  }

  private static int length(int most, IntPredicate goesOn) {
    int length = 0;
    while (length < most && goesOn.test(length)) {
      length++;
    }
    return length;
  }
}

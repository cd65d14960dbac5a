package z3ed.workspace.export;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Id;
import z3ed.api.rom.Minor;
import z3ed.workspace.space.Allocator;
import z3ed.workspace.text.NodeReader;
import z3ed.workspace.text.NodeWriter;
import z3ed.workspace.text.Nodes;

/// Raw changes as text: a file for each bank, and a line for each run of bytes. No line depends on
/// another, so that git can merge them.
final class RawText {
  static final String FOLDER = "raw";

  private static final Pattern FILE = Pattern.compile("raw/0x[0-9A-F]{2}\\.yaml");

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
    var files = new TreeMap<String, Bytes>();
    Map<Integer, List<Run>> banks =
        RunFinder.between(base, target).stream()
            .collect(Collectors.groupingBy(run -> run.at() / RomBytes.BANK));
    banks.forEach((bank, runs) ->
        files.put(
            FOLDER + "/" + Numbers.hex(bank, 2) + TextFile.ENDING,
            TextFile.write(FOLDER, new NodeWriter(Names.NONE).node(runs, null))));
    return files;
  }
}

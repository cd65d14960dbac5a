package z3ed.workspace.export;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Id;
import z3ed.api.rom.Minor;
import z3ed.workspace.text.NodeReader;
import z3ed.workspace.text.NodeWriter;

/// The file that marks a folder as an export. It says nothing of the content, so that two branches
/// merge as text.
///
/// @param base the SHA-256 of the clean ROM, if only what differs from that is written
/// @param size of the ROM that is rebuilt from the base
/// @param reserved what the hack's own assembly owns, and a rebuild must stay out of
record Manifest(
    @Minor @Nullable String base, @Minor @Id(digits = 6) int size, @Minor List<Range> reserved) {
  static final String FILE = "z3ed-export.yaml";
  static final Manifest FULL = new Manifest(null, 0, List.of());

  private static final String FIELD = "export";

  Manifest {
    if (base != null) {
      base = base.toLowerCase(Locale.ROOT);
      Numbers.within("the size", size, RomBytes.BANK, RomBytes.LIMIT);
      if (!base.matches("\\p{XDigit}{64}")) {
        throw new UserError("the base should be a SHA-256, which has 64 hexadecimal digits");
      }
    } else if (size != 0) {
      throw new UserError("the field 'base' is missing");
    }
  }

  static Manifest read(TextFile file) {
    return file.read(
        FIELD::equalsIgnoreCase,
        FIELD,
        node -> new NodeReader(Names.NONE).read(node, Manifest.class));
  }

  Bytes text() {
    return TextFile.write(FIELD, new NodeWriter(Names.NONE).node(this, null));
  }
}

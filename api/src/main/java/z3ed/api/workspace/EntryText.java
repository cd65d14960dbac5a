package z3ed.api.workspace;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Bytes;
import z3ed.api.SuppliedBy;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Rom;

/// The one text form of entries, of any codec: YAML for people, or the same as JSON.
@ProviderType
@SuppliedBy("workspace")
public interface EntryText {
  /// JSON if `fileName` ends in `.json`, and otherwise YAML.
  Bytes write(List<? extends Entry<?>> entries, String fileName, Call call);

  /// Reads either form. Throws [UserError], with the line of each fault, unless all of it is
  /// entries that `rom` has.
  List<Entry<?>> read(InputFile file, Rom rom, Call call);
}

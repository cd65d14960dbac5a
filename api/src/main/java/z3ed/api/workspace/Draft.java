package z3ed.api.workspace;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.RomBytes;
import z3ed.api.rom.Transaction;

/// A transaction that belongs to no file.
@ProviderType
public interface Draft extends Transaction {
  /// Encodes and verifies the edits. The result has a right checksum, unless nothing changed: then
  /// it is the base.
  RomBytes finish();

  /// What the user should know beyond the changes, such as that the ROM grew.
  List<String> notes();
}

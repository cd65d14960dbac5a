package z3ed.api.rom;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.RomBytes;

/// A ROM as entries, read-only.
@ProviderType
public interface Rom {
  /// Throws [UserError] if no codec supplies the entry, or it cannot be read.
  <V extends Record> V get(Key<V> key);

  /// All entries of one type.
  <V extends Record> List<Key<V>> keys(Class<V> type);

  RomBytes bytes();
}

package z3ed.palette;

import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.Names;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;

/// A service that knows what else a colour paints, so that an edit can say so.
@ConsumerType
public interface PaletteUsers {
  /// A sentence about what uses this row of a palette, if it knows of anything.
  Optional<String> describe(Key<Palette> palette, int row, Rom rom, Names names);
}

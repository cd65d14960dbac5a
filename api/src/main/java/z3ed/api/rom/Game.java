package z3ed.api.rom;

import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SuppliedBy;

/// The service that knows the game, so that the core need only know SNES cartridges. Without it no
/// codec runs.
@ConsumerType
@SuppliedBy("rom")
public interface Game {
  /// Throws [UserError], saying what the image is, unless the codecs' addresses hold for it.
  void requireSupported(RomBytes rom);

  /// The expanded space that other editors write to without looking first.
  Ranges reserved(RomBytes rom);

  /// The editor that has saved this image and looks for tables at fixed places, if one has.
  Optional<String> savedBy(RomBytes rom);

  /// The rearrangements that other tools have made, by name. Code that was written for one set does
  /// not suit another, so raw changes merge only between images that agree.
  Set<String> foreignTraits(RomBytes rom);

  /// The release, such as `US`, whose untouched image has this size and CRC-32.
  default Optional<String> cleanRelease(int size, String crc32) {
    return Optional.empty();
  }
}

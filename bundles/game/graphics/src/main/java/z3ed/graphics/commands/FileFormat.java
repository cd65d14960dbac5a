package z3ed.graphics.commands;

import java.util.Optional;

/// How a file holds one drawing.
enum FileFormat {
  PNG,
  /// The console's bit planes, not compressed, as tile editors read them.
  RAW;

  static Optional<FileFormat> forName(String name) {
    if (name.matches("(?is).*\\.png")) {
      return Optional.of(PNG);
    }
    return name.matches("(?is).*\\.(bin|raw|gfx|chr|[234]bpp)")
        ? Optional.of(RAW)
        : Optional.empty();
  }

  String extension() {
    return this == PNG ? ".png" : ".bin";
  }
}

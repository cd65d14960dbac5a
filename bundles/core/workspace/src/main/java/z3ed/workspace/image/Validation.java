package z3ed.workspace.image;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.UserError;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;

/// Checks that everything the codecs own decodes, keeps the game's limits, and has one owner.
public final class Validation {
  private Validation() {}

  public static List<Finding> of(Image image) {
    try {
      image.codecs().requireGame().requireSupported(image.bytes());
    } catch (UserError e) {
      return List.of(Finding.fault("layout", e.getMessage()));
    }
    var findings = new ArrayList<Finding>();
    for (Part<?> part : image.parts()) {
      findings.addAll(
          part.failure().map(failure -> damage(part, failure)).orElseGet(() -> limits(part)));
    }
    return findings;
  }

  private static List<Finding> limits(Part<?> part) {
    try {
      // What is read from the wrong place breaks limits by the hundred.
      return part.checkPlaces().isEmpty() ? part.checkAll() : part.checkPlaces();
    } catch (UserError e) {
      return damage(part, e);
    }
  }

  /// Each entry that cannot be read, or failing that, why they cannot as a whole.
  private static <V extends Record> List<Finding> damage(Part<V> part, UserError failure) {
    var findings = new ArrayList<Finding>();
    try {
      for (Key<V> key : part.keys()) {
        try {
          part.read(key);
        } catch (UserError e) {
          findings.add(Finding.fault(key.path(), e.getMessage()));
        }
      }
    } catch (RuntimeException _) {
      // The failure says it.
    }
    return findings.isEmpty()
        ? List.of(Finding.fault(part.codec().name(), failure.getMessage()))
        : findings;
  }
}

package z3ed.workspace.image;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Ranges;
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
    List<Part<?>> parts = image.parts();
    for (int i = 0; i < parts.size(); i++) {
      Part<?> part = parts.get(i);
      findings.addAll(entries(part));
      for (Part<?> other : parts.subList(0, i)) {
        Ranges shared = part.claims().intersect(other.claims());
        if (!shared.isEmpty()) {
          findings.add(
              Finding.fault(
                  part.codec().name(),
                  "they overlap the %s at %s"
                      .formatted(other.codec().name(), shared.runs().getFirst())));
        }
      }
    }
    return findings;
  }

  private static <V extends Record> List<Finding> entries(Part<V> part) {
    var findings = new ArrayList<Finding>();
    boolean explained = false;
    for (Key<V> key : keys(part)) {
      try {
        findings.addAll(part.decoded().check(key, part.read(key)));
      } catch (UserError e) {
        findings.add(Finding.fault(key.path(), e.getMessage()));
        explained = true;
      }
    }
    if (!explained) {
      part.failure()
          .ifPresent(e -> findings.add(Finding.fault(part.codec().name(), e.getMessage())));
    }
    return findings;
  }

  private static <V extends Record> List<Key<V>> keys(Part<V> part) {
    try {
      return part.decoded().keys();
    } catch (UserError _) {
      return List.of();
    }
  }
}

package z3ed.api.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;

/// A service with tests that need only the ROM. A policy that names the suite runs it there and
/// then, on the result that it judges.
@ConsumerType
public interface TestSuite {
  /// As policies name it: `palette_integrity`.
  String suite();

  /// Tests `after`. `before` tells what the write did from what the hack was like already.
  Score test(Rom before, Rom after);

  /// How a suite did.
  ///
  /// @param failures why some failed, if that is known
  record Score(int passed, int total, List<String> failures) {
    public Score {
      Numbers.within("the number of tests", total, 1, Integer.MAX_VALUE);
      Numbers.within("the number that passed", passed, 0, total);
      failures = List.copyOf(failures);
    }

    /// A test for each entry, which fails by throwing [UserError].
    public static <V extends Record> Score of(List<Key<V>> keys, Consumer<Key<V>> test) {
      var failures = new ArrayList<String>();
      for (Key<V> key : keys) {
        try {
          test.accept(key);
        } catch (UserError e) {
          failures.add(key + ": " + e.getMessage());
        }
      }
      return new Score(keys.size() - failures.size(), keys.size(), failures);
    }
  }
}

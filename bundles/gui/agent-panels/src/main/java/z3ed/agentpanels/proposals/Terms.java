package z3ed.agentpanels.proposals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import z3ed.api.rom.Transaction;

/// A proposal, and what the person has said about how to take it.
///
/// @param base for one of yaze's, the ROM that it started from
/// @param sides who wins the clashes in each entry
record Terms(String id, @Nullable Path base, Map<String, Transaction.Side> sides) {
  static Terms of(String id) {
    return new Terms(id, null, Map.of());
  }

  Terms from(Path file) {
    return new Terms(id, file, Map.of());
  }

  Terms settled(Map<String, Transaction.Side> chosen) {
    return new Terms(id, base, Map.copyOf(chosen));
  }

  /// As `agent accept` takes them.
  List<String> options() {
    var words = new ArrayList<String>(List.of("--proposal-id=" + id));
    if (base != null) {
      words.add("--base=" + base);
    }
    sides.forEach((entry, side) ->
        words.add("--prefer=%s:%s".formatted(side.name().toLowerCase(Locale.ROOT), entry)));
    return words;
  }
}

package z3ed.session;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.command.Call;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangedBytes;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Workspace;
import z3ed.session.api.SyncState.Cause;
import z3ed.session.api.SyncState.Pause;

/// Changes to bytes that no codec understands may be code, so they wait for each receiver's word.
final class Consent {
  private Consent() {}

  /// Throws [Paused] if the links ahead have raw changes, unless `token` stands for exactly those.
  static void require(Chain chain, Call call, String token) {
    if (chain.ahead().isEmpty()) {
      return;
    }
    RomBytes before = chain.at(chain.fork);
    Difference difference = call.service(Workspace.class).difference(before, chain.head(), call);
    List<Change> raw =
        difference.changes().stream().filter(change -> change.entry().equals(Change.RAW)).toList();
    if (raw.isEmpty()) {
      return;
    }
    Bytes after = chain.head().resized(Math.max(before.size(), chain.head().size()));
    var parts = new ArrayList<Bytes>();
    for (ChangedBytes run : difference.bytes()) {
      if (run.holds() == ChangedBytes.Holds.RAW) {
        parts.add(Bytes.utf8("%d-%d:".formatted(run.range().start(), run.range().end())));
        parts.add(after.slice(run.range()));
      }
    }
    String expected = Bytes.join(parts).sha256().substring(0, 32);
    if (!expected.equalsIgnoreCase(token)) {
      String message =
          "%s, which may be code, %s your consent (links from %s)"
              .formatted(
                  Numbers.count(raw.size(), "raw change"),
                  raw.size() == 1 ? "needs" : "need",
                  chain.authors());
      throw new Paused(new Pause(Cause.CODE, message, raw, expected, List.of()));
    }
  }
}

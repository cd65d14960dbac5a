package z3ed.session;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangedBytes;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Workspace;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.SyncState.Cause;
import z3ed.session.api.SyncState.Pause;
import z3ed.session.api.Team.Pair;

/// The images along a ledger's chain, as one member can make them. A position counts the links that
/// lead to it. Whatever cannot be verified is [Paused].
final class Chain {
  private final SeatStore store;
  private final Membership member;
  private final Ledger ledger;
  private final List<Event.Synced> links;

  /// The last position that the member's trail shares with the chain.
  final int fork;

  private @Nullable RomBytes head;

  Chain(SeatStore store, Membership member, Ledger ledger) {
    this.store = store;
    this.member = member;
    this.ledger = ledger;
    links = ledger.chain();
    int shared = 0;
    while (shared < Math.min(links.size(), member.trail.size())
        && links.get(shared).romHash().equals(member.trail.get(shared).romHash())) {
      shared++;
    }
    fork = shared;
  }

  /// The last position with that hash, or -1.
  static int positionOf(Ledger ledger, String hash) {
    int last = ledger.chain().stream().map(Event.Synced::romHash).toList().lastIndexOf(hash);
    return last >= 0 ? last + 1 : hash.equals(ledger.charter().baseHash()) ? 0 : -1;
  }

  /// Those that the file has yet to take.
  List<Event.Synced> ahead() {
    return links.subList(fork, links.size());
  }

  /// Whether the file has taken links that this ledger lacks.
  boolean hasDropped() {
    return fork < member.trail.size();
  }

  RomBytes anchor() {
    return RomBytes.of(store.read(member.anchor()));
  }

  RomBytes head() {
    if (head == null) {
      head = at(links.size());
    }
    return head;
  }

  /// Whether the member can make the image with that hash.
  boolean reaches(String hash) {
    return positionOf(ledger, hash) >= member.start;
  }

  RomBytes withHash(String hash) {
    return at(positionOf(ledger, hash));
  }

  RomBytes at(int position) {
    if (ledger.charter().baseHash().isEmpty()) {
      throw new Paused(Cause.BROKEN, "the session's host named no ROM, so it has none to share");
    } else if (fork < member.start) {
      throw new Paused(
          Cause.BROKEN,
          "the link at which this ROM joined has dropped out of the chain; leave, and join again with --base");
    }
    boolean fromAnchor = !hasDropped() && position >= fork;
    RomBytes image = fromAnchor ? anchor() : RomBytes.of(store.read(member.origin));
    for (int next = fromAnchor ? fork : member.start; next < position; next++) {
      image = follow(next, image);
    }
    return image;
  }

  private RomBytes follow(int index, RomBytes before) {
    Event.Synced link = links.get(index);
    try {
      return Patches.apply(link.patch(), before, link.romHash());
    } catch (UserError e) {
      throw new Paused(
          Cause.BROKEN,
          "link %d, from %s, cannot be applied: %s"
              .formatted(index + 1, link.by(), e.getMessage()));
    }
  }

  /// Tells `visitor` what each link [#ahead] does.
  void walk(BiConsumer<Event.Synced, Pair> visitor) {
    RomBytes image = at(fork);
    for (int next = fork; next < links.size(); next++) {
      var step = new Pair(image, follow(next, image));
      visitor.accept(links.get(next), step);
      image = step.after();
    }
  }

  /// The member's own edits that the chain lacks, in order: their links that dropped out, and then
  /// what has happened to `file` since it was in step.
  List<Pair> unsent(RomBytes file) {
    var edits = new ArrayList<Pair>();
    RomBytes image = at(fork);
    for (Membership.Taken link : member.trail.subList(fork, member.trail.size())) {
      var step = new Pair(image, Patches.apply(store.read(link.patch()), image, link.romHash()));
      if (link.own()) {
        edits.add(step);
      }
      image = step.after();
    }
    if (!file.equals(image)) {
      try {
        var _ = Patches.between(image, file);
      } catch (UserError e) {
        throw new Paused(Cause.BROKEN, e.getMessage());
      }
      edits.add(new Pair(image, file));
    }
    return edits;
  }

  /// Throws [Paused] if the links ahead have raw changes, unless `token` stands for exactly those.
  void requireConsent(Call call, String token) {
    if (ahead().isEmpty()) {
      return;
    }
    RomBytes before = at(fork);
    Difference difference = call.service(Workspace.class).difference(before, head(), call);
    List<Change> raw =
        difference.changes().stream().filter(change -> change.entry().equals(Change.RAW)).toList();
    if (raw.isEmpty()) {
      return;
    }
    Bytes after = head().resized(Math.max(before.size(), head().size()));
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
                  authors());
      throw new Paused(new Pause(Cause.CODE, message, raw, expected));
    }
  }

  /// Those of the links ahead.
  String authors() {
    return ahead().stream().map(Event::by).distinct().collect(Collectors.joining(", "));
  }
}

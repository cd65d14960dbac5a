package z3ed.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.session.Membership.Taken;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Offer;
import z3ed.session.api.SyncState.Cause;
import z3ed.session.api.Team.Pair;

/// The images along a ledger's chain, as one member can make them. A position counts the links that
/// lead to it.
///
/// A link is *broken* unless its patch turns the image before it into the ROM that it names. It
/// then changes nothing, which every member works out alike.
final class Chain {
  private static final int MOST_REMEMBERED = 16;

  private final SeatStore store;
  private final Membership member;
  private final Ledger ledger;
  private final List<Event.Synced> links;

  /// The last position that the member's trail shares with the chain.
  final int fork;

  private @Nullable RomBytes head;

  /// What is wrong with each broken link that has been followed, by its index.
  private final NavigableMap<Integer, String> faults = new TreeMap<>();

  /// The hashes that proposals start from, and the latest such images by position.
  private final Set<String> bases;

  private final NavigableMap<Integer, RomBytes> remembered = new TreeMap<>();

  Chain(SeatStore store, Membership member, Ledger ledger) {
    this.store = store;
    this.member = member;
    this.ledger = ledger;
    links = ledger.chain();
    bases =
        ledger.proposals().stream()
            .map(motion -> Offer.in(motion.shared().data()).baseHash())
            .collect(Collectors.toSet());
    int shared = 0;
    while (shared < Math.min(links.size(), member.trail.size())
        && isTakenAs(links.get(shared), member.trail.get(shared))) {
      shared++;
    }
    fork = shared;
  }

  /// A trail has a broken link as the image before it, with its [#mark] in place of a patch.
  static boolean isTakenAs(Event.Synced link, Taken taken) {
    return (link.romHash().equals(taken.romHash())
            && (taken.patch().isEmpty() || taken.patch().equals(link.patch().sha256())))
        || taken.patch().equals(mark(link));
  }

  /// Stands for all that `link` claims. Its id would not, since its sender may choose that.
  static String mark(Event.Synced link) {
    return Bytes.utf8(
            String.join(
                "\n",
                link.by(),
                link.baseHash(),
                link.romHash(),
                link.proposalId(),
                link.patch().sha256()))
        .sha256();
  }

  /// The first position at which a ROM with that hash can join, or -1.
  static int positionOf(Ledger ledger, String hash) {
    return naming(ledger, hash)
        .filter(at -> at == 0 || Patches.read(ledger.chain().get(at - 1).patch()).isPresent())
        .findFirst()
        .orElse(-1);
  }

  private static IntStream naming(Ledger ledger, String hash) {
    return IntStream.rangeClosed(0, ledger.chain().size())
        .filter(at ->
            hash.equals(
                at == 0 ? ledger.charter().baseHash() : ledger.chain().get(at - 1).romHash()));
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

  /// Whether the session takes a hash that a broken link named for its head.
  boolean endsBroken() {
    return !links.isEmpty()
        && !ledger
            .head()
            .equals(ahead().isEmpty() && !hasDropped() ? member.anchor() : head().sha256());
  }

  /// The image with that hash, if the member can make it.
  Optional<RomBytes> withHash(String hash) {
    return naming(ledger, hash)
        .filter(position -> position >= member.start)
        .mapToObj(this::at)
        .filter(image -> image.sha256().equals(hash))
        .findFirst();
  }

  RomBytes at(int position) {
    if (ledger.charter().baseHash().isEmpty()) {
      throw new Paused(Cause.BROKEN, "the session's host named no ROM, so it has none to share");
    } else if (fork < member.start) {
      throw stranded();
    }
    boolean fromAnchor = !hasDropped() && position >= fork;
    int next = fromAnchor ? fork : member.start;
    Map.Entry<Integer, RomBytes> near = remembered.floorEntry(position);
    RomBytes image;
    if (near != null && near.getKey() >= next) {
      next = near.getKey();
      image = near.getValue();
    } else {
      image = fromAnchor ? anchor() : RomBytes.of(store.read(member.origin));
    }
    for (; next < position; next++) {
      image = follow(next, image);
    }
    return image;
  }

  private static Paused stranded() {
    return new Paused(
        Cause.BROKEN,
        "the link at which this ROM joined has dropped out of the chain; leave, and join again, naming a base ROM");
  }

  private RomBytes follow(int index, RomBytes before) {
    Event.Synced link = links.get(index);
    if (bases.contains(before.sha256())) {
      remembered.remove(index);
      if (remembered.size() == MOST_REMEMBERED) {
        remembered.pollFirstEntry();
      }
      remembered.put(index, before);
    }
    try {
      return Patches.apply(link.patch(), before, link.romHash());
    } catch (UserError e) {
      if (goesBackBeforeStart(link)) {
        throw stranded();
      }
      faults.put(index, e.getMessage());
      return before;
    }
  }

  /// A member cannot check the links up to the one at which they joined. This is how they learn
  /// that the others found one of those broken.
  private boolean goesBackBeforeStart(Event.Synced link) {
    return Patches.read(link.patch()).filter(bps -> bps.source().equals(bps.target())).isPresent()
        && naming(ledger, link.romHash()).anyMatch(position -> position < member.start);
  }

  /// The member's trail once the file has taken the links ahead, whose patches this keeps.
  List<Taken> trailToHead() {
    var _ = store.keep(head());
    store.keepAll(
        IntStream.range(fork, links.size())
            .filter(index -> !faults.containsKey(index))
            .mapToObj(index -> links.get(index).patch()));
    var trail = new ArrayList<>(member.trail.subList(0, fork));
    for (int index = fork; index < links.size(); index++) {
      Event.Synced link = links.get(index);
      // A link of the member's own is ahead of them if it dropped out, and has come back.
      boolean own = link.by().equals(member.seat.username()) && link.proposalId().isEmpty();
      trail.add(
          faults.containsKey(index)
              ? new Taken(
                  trail.isEmpty() ? member.origin : trail.getLast().romHash(),
                  mark(link),
                  false,
                  "")
              : new Taken(link.romHash(), link.patch().sha256(), own, link.proposalId()));
    }
    return trail;
  }

  /// A sentence for each broken link ahead.
  List<String> faultsAhead() {
    var _ = head();
    return faults.tailMap(fork).entrySet().stream()
        .map(fault ->
            "Link %d, from %s, is broken, so everyone passes over it: %s"
                .formatted(fault.getKey() + 1, links.get(fault.getKey()).by(), fault.getValue()))
        .toList();
  }

  /// Tells `visitor` what each link [#ahead] does.
  void walk(BiConsumer<Event.Synced, Pair> visitor) {
    RomBytes image = at(fork);
    for (int next = fork; next < links.size(); next++) {
      var step = new Pair(image, follow(next, image));
      visitor.accept(links.get(next), step);
      image = step.after();
    }
    head = image;
  }

  /// The member's own edits that the chain lacks, in order: their links that dropped out, and then
  /// what has happened to `file` since it was in step.
  List<Pair> unsent(RomBytes file) {
    var edits = new ArrayList<Pair>();
    RomBytes image = at(fork);
    for (Taken link : member.trail.subList(fork, member.trail.size())) {
      if (link.romHash().equals(image.sha256())) {
        continue;
      }
      var step = new Pair(image, Patches.apply(store.read(link.patch()), image, link.romHash()));
      if (link.own() || isOrphan(link.proposal())) {
        edits.add(step);
      }
      image = step.after();
    }
    if (!file.equals(image)) {
      try {
        Patches.requireSendable(image, file);
      } catch (UserError e) {
        throw new Paused(Cause.BROKEN, e.getMessage());
      }
      edits.add(new Pair(image, file));
    }
    return edits;
  }

  /// Whether it is an accepted proposal of the member's that the chain lacks. Their own copy went
  /// when it was applied, and nobody can apply it again if its base has dropped out too.
  private boolean isOrphan(String proposalId) {
    return member.submitted.containsKey(proposalId)
        && ledger.proposal(proposalId).map(Ledger.Motion::accepted).orElse(false)
        && links.stream()
            .noneMatch(link ->
                link.proposalId().equals(proposalId) && !link.baseHash().equals(link.romHash()));
  }

  /// Those of the links ahead.
  String authors() {
    return ahead().stream().map(Event::by).distinct().collect(Collectors.joining(", "));
  }
}

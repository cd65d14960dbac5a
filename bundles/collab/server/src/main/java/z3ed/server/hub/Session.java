package z3ed.server.hub;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.server.core.Dialect;
import z3ed.server.core.Latest;
import z3ed.server.core.Limits;
import z3ed.server.core.Refusal;
import z3ed.server.store.Entry;
import z3ed.server.store.Log;
import z3ed.server.store.Store;

/// One session on this server. Requests queue, and one thread at a time drafts all that wait,
/// commits them together, and only then lets anyone see them. If another server wrote first, it
/// reads on and drafts them again.
final class Session {
  private static final int BATCH = 512;
  private static final int BATCH_BYTES = 256 << 10;

  /// How many lines of chat, and open proposals, a newcomer is told of.
  static final int RECENT = 50;

  /// What came of a request.
  ///
  /// @param state the session just after it
  /// @param seq that of its last event
  /// @param id that of its first event, or empty
  /// @param repeated whether it had been done before
  record Receipt(State state, long seq, String id, boolean repeated) {}

  /// A request.
  ///
  /// @param key tells it from any other, so that it is done once
  /// @param trial whether its events are to be forgotten
  private record Order(
      @Nullable String key,
      boolean trial,
      Consumer<Draft> rule,
      CompletableFuture<Receipt> result) {}

  final Log log;
  final Terms terms;
  final Store store;
  private final Limits limits;
  private final Consumer<Fact> committed;
  private final Deque<Order> orders = new ArrayDeque<>();
  private final Set<Follower> followers = ConcurrentHashMap.newKeySet();

  /// The `seq` of the last lines of the chat.
  private final Latest<Long> recent = new Latest<>(RECENT, 256 << 10);

  private final Map<String, Long> seen = new ConcurrentHashMap<>();
  private boolean working;
  private volatile State state;
  private volatile boolean stale = true;
  private volatile boolean gone;
  volatile long used = System.currentTimeMillis();
  volatile long parted;
  volatile long touched;

  /// What its members are told when its log is gone.
  volatile String ending = "Session closed";

  /// `committed` hears of the events that this server adds.
  Session(Log log, Store store, Limits limits, Consumer<Fact> committed) {
    this.log = log;
    this.store = store;
    this.limits = limits;
    this.committed = committed;
    terms = Terms.of(log);
    state = State.start(terms);
  }

  State state() {
    return state;
  }

  Set<Follower> followers() {
    return followers;
  }

  boolean isGone() {
    return gone;
  }

  /// `rule` may run more than once, and must change nothing but its draft. The result completes on
  /// the session's thread, once the events have been offered to the followers.
  CompletableFuture<Receipt> submit(@Nullable String key, Consumer<Draft> rule) {
    return queue(new Order(key, false, rule, new CompletableFuture<>()));
  }

  /// Finds out whether a request would be refused, or has been done, before work is spent on it.
  CompletableFuture<Receipt> rehearse(@Nullable String key, Consumer<Draft> rule) {
    return queue(new Order(key, true, rule, new CompletableFuture<>()));
  }

  /// Reads what other servers have added.
  CompletableFuture<Receipt> refresh() {
    stale = true;
    return submit(null, _ -> {});
  }

  /// As [#refresh], unless one is due already.
  void wake() {
    stale = true;
    synchronized (this) {
      if (orders.isEmpty()) {
        var _ = submit(null, _ -> {});
      }
    }
  }

  /// Completes when the requests so far are done.
  synchronized CompletableFuture<?> settled() {
    return working ? submit(null, _ -> {}) : Dialect.DONE;
  }

  private synchronized CompletableFuture<Receipt> queue(Order order) {
    orders.add(order);
    if (!working) {
      working = true;
      Thread.startVirtualThread(this::work);
    }
    return order.result();
  }

  private synchronized List<Order> next() {
    var batch = new ArrayList<Order>();
    while (!orders.isEmpty() && batch.size() < BATCH) {
      batch.add(orders.remove());
    }
    working = !batch.isEmpty();
    return batch;
  }

  private void work() {
    for (List<Order> batch = next(); !batch.isEmpty(); batch = next()) {
      try {
        while (!batch.isEmpty()) {
          batch = batch.subList(commit(batch), batch.size());
        }
      } catch (RuntimeException e) {
        // The write may have happened even so.
        stale = true;
        batch.forEach(order -> order.result().completeExceptionally(e));
      }
    }
  }

  /// Deals with the first so many, and returns how many.
  private int commit(List<Order> batch) {
    boolean fresh = stale;
    if (fresh) {
      readOn();
    }
    if (gone) {
      throw new Refusal("not_found", "Session " + log.code() + " not found");
    }
    var round = new Round(terms, limits, state);
    List<CompletableFuture<List<Entry>>> earlier =
        batch.stream()
            .map(order ->
                order.key() == null
                    ? CompletableFuture.completedFuture(List.<Entry>of())
                    : store.entriesOf(log.id(), order.key()))
            .toList();
    var answers = new ArrayList<Runnable>();
    while (answers.size() < batch.size() && round.bytes() < BATCH_BYTES) {
      Order order = batch.get(answers.size());
      List<Entry> done = earlier.get(answers.size()).join();
      try {
        Receipt receipt = round.take(order.key(), done, order.trial(), order.rule());
        answers.add(() -> order.result().complete(receipt));
      } catch (Refusal refusal) {
        answers.add(() -> order.result().completeExceptionally(refusal));
      }
    }
    // An append proves that the state was the latest. Without one, it takes a look.
    if (round.entries().isEmpty()
        ? !fresh
        : store.append(log.id(), round.entries()).join() != Store.Outcome.APPENDED) {
      stale = true;
      return 0;
    }
    round.facts().forEach(committed);
    publish(round.facts(), round.state());
    answers.forEach(Runnable::run);
    return answers.size();
  }

  private void readOn() {
    stale = false;
    // Both are asked at once, so that a server that was beaten to a commit is soon back in the
    // race.
    CompletableFuture<Optional<Log>> found = store.find(log.code());
    CompletableFuture<List<Entry>> first = store.read(log.id(), state.seq());
    Optional<Log> now = found.join().filter(same -> same.id() == log.id());
    while (now.isPresent() && state.seq() < now.get().last()) {
      List<Entry> page = first.join();
      if (page.isEmpty() || page.getFirst().seq() <= state.seq()) {
        page = store.read(log.id(), state.seq()).join();
      }
      List<Fact> facts = page.stream().map(Fact::of).toList();
      if (facts.isEmpty()) {
        now = Optional.empty();
      }
      State next = state;
      for (Fact fact : facts) {
        next = next.after(fact);
      }
      publish(facts, next);
    }
    if (now.isEmpty()) {
      end(ending);
    }
  }

  private void publish(List<Fact> facts, State next) {
    if (facts.isEmpty()) {
      return;
    }
    synchronized (recent) {
      for (Fact fact : facts) {
        if (fact.kind == Kind.CHAT_MESSAGE) {
          recent.add(fact.seq, fact.frame.length);
        }
        seen.put(fact.by(), fact.time());
      }
      state = next;
    }
    if (seen.size() > next.members().size() + 2) {
      seen.keySet().retainAll(next.members().keySet());
    }
    followers.forEach(follower -> follower.offer(facts));
  }

  /// The last lines of the chat up to `seq`, oldest first. It blocks.
  List<Fact> chat(long seq) {
    List<Long> lines;
    synchronized (recent) {
      lines = recent.list().stream().filter(at -> at <= seq).toList();
    }
    return facts(lines);
  }

  /// The events with these numbers, oldest first. It blocks.
  List<Fact> facts(List<Long> seqs) {
    var wanted = new TreeSet<>(seqs);
    var found = new ArrayList<Fact>();
    while (!wanted.isEmpty()) {
      long first = wanted.first();
      store.read(log.id(), first - 1).join().stream()
          .filter(entry -> wanted.remove(entry.seq()))
          .map(Fact::of)
          .forEach(found::add);
      wanted.remove(first);
    }
    return found;
  }

  void follow(Follower follower) {
    followers.add(follower);
    if (gone) {
      follower.cutOff("closed", ending);
    }
  }

  void unfollow(Follower follower) {
    followers.remove(follower);
    used = System.currentTimeMillis();
    parted = used;
    seen.put(follower.member.name(), used);
  }

  boolean isFollowedBy(State.Member member) {
    return followers.stream().anyMatch(follower -> follower.member.equals(member));
  }

  long lastSeen(State.Member member) {
    return isFollowedBy(member)
        ? System.currentTimeMillis()
        : seen.getOrDefault(member.name(), member.joinedAt());
  }

  /// For when its log has been deleted.
  void end(String reason) {
    gone = true;
    followers.forEach(follower -> follower.cutOff("closed", reason));
  }
}

package z3ed.chat;

import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.ai.Spending;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Proposals;
import z3ed.chat.api.Audience;
import z3ed.chat.api.Conversations;
import z3ed.chat.api.LiveChat;
import z3ed.chat.api.Remark;
import z3ed.chat.api.SavedChat;

@Verb("agent chat")
@OwnProcess
@Command(
    description =
        "Talk with the agent on a full screen, and review, accept or reject its proposal there.")
public final class ScreenChat implements Action<ScreenChat.Ended> {
  private static final int CHATS_RECALLED = 10;

  @Option(
      names = "--vim",
      negatable = true,
      description = "Edit with vi's keys. Default: the setting chat.keys.")
  @Nullable Boolean vim;

  @Mixin ChatOptions options = new ChatOptions();

  /// `text` says how to go on.
  public record Ended(
      @Nullable String conversationId, @Nullable String proposalId, Spending usage, String text)
      implements Report, Proposals.Source {}

  @Override
  public Ended run(Invocation caller) {
    if (!Tty.isThere(caller.env())) {
      throw UserError.usage("agent chat needs a terminal that can show a full screen")
          .hint("for a pipe, a script or a plain terminal, use `z3ed agent simple-chat`");
    }
    boolean vi = vim != null ? vim : ChatSettings.wantsVi(caller);
    var warnings = new ArrayList<String>();
    var session = new Session(caller.withWarnings(warnings::add), options);
    var screen = new Screen(session.status(), vi, history(caller, session));
    session.remarks().forEach(screen::hear);
    warnings.forEach(warning -> screen.hear(new Remark(Remark.Kind.WARNING, warning)));
    warnings.clear();
    try (var tty = new Tty(caller.env())) {
      if (!new Loop(tty, screen, session).run()) {
        caller.markFailed();
      }
    } catch (IOException e) {
      throw UserError.cannot("use", "the terminal", e).hint("use `z3ed agent simple-chat`");
    }
    session.end();
    warnings.forEach(caller::warn);
    LiveChat.Status status = session.status();
    return new Ended(
        status.id().isEmpty() ? null : status.id(),
        status.proposal(),
        status.spending(),
        session.farewell());
  }

  /// The messages of the last few conversations, and then of this one.
  private static List<String> history(Invocation caller, Session session) {
    List<SavedChat> others =
        caller
            .service(Conversations.class)
            .all(caller.withWarnings(_ -> {}))
            .limit(CHATS_RECALLED)
            .filter(chat -> !chat.id().equals(session.status().id()))
            .toList();
    return Stream.concat(others.reversed().stream(), Stream.of(SavedChat.of(session.remarks())))
        .flatMap(chat -> chat.prompts().stream())
        .toList();
  }

  /// One thread reads keys and draws. Another works on a message, and only posts what it has to
  /// show.
  private static final class Loop implements Audience {
    private static final int TICK = 40;
    private static final int MOST_KEYS_A_FRAME = 200;

    private final Tty tty;
    private final Screen screen;
    private final Session session;
    private final Keyboard keyboard;
    private final Queue<Runnable> posts = new ConcurrentLinkedQueue<>();
    private @Nullable CompletableFuture<Exchange> work;

    Loop(Tty tty, Screen screen, Session session) {
      this.tty = tty;
      this.screen = screen;
      this.session = session;
      keyboard = new Keyboard(tty::read);
    }

    @Override
    public void piece(String text) {
      posts.add(() -> screen.piece(text));
    }

    @Override
    public void hear(Remark remark) {
      posts.add(() -> screen.hear(remark));
    }

    /// Returns whether the person left, and not the terminal or a signal.
    boolean run() {
      try {
        for (boolean pressed = true;
            !screen.hasQuit() && !tty.isSignalled();
            pressed = readKeys()) {
          boolean worked = followWork();
          if (tty.resized() || pressed || worked) {
            tty.show(screen.draw(tty.width(), tty.height()));
          }
          if (keyboard.hasEnded()) {
            break;
          }
        }
      } catch (UncheckedIOException | IOError _) {
        return false;
      } finally {
        stopWork();
      }
      return screen.hasQuit();
    }

    private boolean readKeys() {
      int count = 0;
      for (; count < MOST_KEYS_A_FRAME && !screen.hasQuit(); count++) {
        Optional<Press> press = keyboard.next(count == 0 ? TICK : 1);
        if (press.isEmpty()) {
          break;
        } else if (press.get().is("ctrl-l")) {
          tty.forget();
        }
        screen.press(press.get()).ifPresent(this::start);
      }
      return count > 0;
    }

    private void start(String line) {
      work =
          CompletableFuture.supplyAsync(
              () -> session.enter(line, true, this),
              task -> Thread.ofPlatform().name("chat").daemon().start(task));
    }

    private boolean followWork() {
      if (work == null) {
        return false;
      }
      boolean done = work.isDone();
      for (Runnable post = posts.poll(); post != null; post = posts.poll()) {
        post.run();
      }
      if (done) {
        var _ = work.join();
        work = null;
        screen.rest(session.status());
      } else if (screen.isCancelling()) {
        session.cancel();
      }
      return true;
    }

    /// Waits, so that the conversation is saved and a write is never left half done.
    private void stopWork() {
      for (int waited = 0; work != null && !work.isDone() && waited < 250; waited++) {
        session.cancel();
        LockSupport.parkNanos(Duration.ofMillis(TICK).toNanos());
      }
    }
  }
}

package z3ed.agentpanels.chat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import z3ed.api.ai.Image;
import z3ed.api.ai.Spending;
import z3ed.api.command.Invocation;
import z3ed.chat.api.Audience;
import z3ed.chat.api.LiveChat;
import z3ed.chat.api.Remark;
import z3ed.chat.api.SavedChat;
import z3ed.workbench.api.View;
import z3ed.workbench.parts.Parts;

/// One conversation. A line is worked on in the background, and what comes of it reaches the
/// transcript a few times a second, however fast the model writes.
final class Talk {
  private static final int MILLIS_A_FRAME = 40;

  private final View view;
  private final SavedChat saved;
  private final Transcript transcript;
  private final Queue<Runnable> posts = new ConcurrentLinkedQueue<>();
  private final Timer frames = new Timer(MILLIS_A_FRAME, _ -> catchUp());
  private volatile @Nullable LiveChat live;
  private Spending spending;
  private @Nullable String proposal;
  private boolean stopping;

  Talk(View view, SavedChat saved, Transcript transcript) {
    this.view = view;
    this.saved = saved;
    this.transcript = transcript;
    spending = saved.spending();
    proposal = saved.proposalId();
  }

  Spending spending() {
    return spending;
  }

  Optional<String> proposal() {
    return Optional.ofNullable(proposal);
  }

  boolean isBusy() {
    return frames.isRunning();
  }

  /// `done` hears whether it was a message, and was answered.
  void enter(
      String line, List<Image> pictures, Map<String, String> settings, Consumer<Boolean> done) {
    stopping = false;
    frames.start();
    view.spawn(
            job -> {
              Invocation caller = job.caller().withSettings(settings);
              return open(caller).enter(caller, line, pictures, new Posting());
            })
        .then(answered -> finish(answered, done))
        .failed(error -> {
          // The conversation could not be opened, so it cannot say so itself.
          transcript.hear(new Remark(Remark.Kind.ERROR, Parts.explain(error)));
          finish(false, done);
        });
  }

  private LiveChat open(Invocation caller) {
    LiveChat chat = live;
    if (chat == null) {
      Invocation heard =
          caller.withWarnings(text -> new Posting().hear(new Remark(Remark.Kind.WARNING, text)));
      chat = caller.service(LiveChat.Opener.class).open(heard, saved);
      live = chat;
    }
    return chat;
  }

  private void finish(boolean answered, Consumer<Boolean> done) {
    frames.stop();
    catchUp();
    LiveChat chat = live;
    if (chat != null) {
      spending = chat.status().spending();
      proposal = chat.status().proposal();
    }
    done.accept(answered);
  }

  private void catchUp() {
    for (Runnable post = posts.poll(); post != null; post = posts.poll()) {
      post.run();
    }
    transcript.showPieces();
    LiveChat chat = live;
    // It is asked again and again, as the work may not have begun.
    if (stopping && chat != null) {
      chat.cancel();
    }
  }

  void stop() {
    stopping = true;
    catchUp();
  }

  /// For a conversation that is left for another.
  void end() {
    LiveChat chat = live;
    if (chat != null) {
      view.spawn(job -> {
        chat.end(job.caller());
        return true;
      });
    }
  }

  /// For a panel that goes.
  void abandon() {
    if (isBusy()) {
      stop();
      frames.stop();
    } else {
      end();
    }
  }

  private final class Posting implements Audience {
    @Override
    public void piece(String text) {
      posts.add(() -> transcript.piece(text));
    }

    @Override
    public void hear(Remark remark) {
      posts.add(() -> transcript.hear(remark));
    }
  }
}

package z3ed.workbench;

import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Launch;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.Task;
import z3ed.workbench.api.View;
import z3ed.workbench.document.Document;
import z3ed.workbench.document.Jobs;
import z3ed.workbench.document.Jobs.Lane;
import z3ed.workbench.document.Recovery;
import z3ed.workbench.document.RomJob;
import z3ed.workbench.document.Running;
import z3ed.workbench.window.Dialogs;
import z3ed.workbench.window.FileChooser;
import z3ed.workbench.window.Menus;
import z3ed.workbench.window.Root;
import z3ed.workbench.window.Theme;

/// One running workbench: its parts, the ROM that is open, and its life from start to close.
final class Bench {
  private static final Duration TICK = Duration.ofMillis(500);
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Duration LAST_CALL = Duration.ofSeconds(3);

  final Invocation caller;
  final Launch launch;
  final Log log;
  final Root root = new Root();
  final Dialogs dialogs = new Dialogs(root);
  final Menus menus = new Menus(root, dialogs);
  final FileChooser chooser;
  final Jobs jobs;
  final Messages messages;
  final Preferences preferences;
  final RomActions actions;
  final Panels panels;
  final List<BenchView> views = new CopyOnWriteArrayList<>();

  private final Extensions extensions = new Extensions(this);
  private final Chrome chrome;
  private final Recovery recovery;
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread rescue = new Thread(this::rescue);
  private volatile @Nullable Document document;

  /// On the event thread.
  Bench(Invocation caller, Launch launch, Log log, Theme theme) {
    this.launch = launch;
    this.log = log;
    messages = new Messages(log);
    recovery = new Recovery(caller.dataDir());
    this.caller = caller.withWarnings(this::warn);
    jobs = new Jobs(this.caller, messages::fail, root::validate);
    chooser = new FileChooser(dialogs, caller, this::mayWrite);
    preferences = new Preferences(this, theme);
    actions = new RomActions(this);
    panels = new Panels(this);
    chrome = new Chrome(this);
  }

  /// Says why not, if not.
  private boolean mayWrite(Path file) {
    Path rom = launch.rom();
    boolean may =
        !launch.scratch()
            || (rom != null && AtomicFile.resolve(file).startsWith(AtomicFile.folderOf(rom)));
    if (!may) {
      messages.fail(
          new UserError("this test works on a copy, and may not write " + file)
              .hint("a name with no folder goes beside the copy"));
    }
    return may;
  }

  private void warn(String text) {
    log.write(Level.WARNING, text);
    jobs.onEventThread(() -> messages.remark(text));
  }

  /// Off the event thread. Returns the workbench as its opener sees it.
  View start(@Nullable Document first) {
    Thread.setDefaultUncaughtExceptionHandler(
        (_, thrown) -> jobs.later(() -> messages.fail(Running.asUserError(thrown))));
    var view = new BenchView(this, null);
    document = first;
    List<Panel> present = caller.afresh(fresh -> fresh.services(Panel.class));
    jobs.later(() -> {
      panels.follow(present);
      setDocument(first);
      if (launch.headless()) {
        root.showOffScreen();
      } else {
        root.showInFrame(actions::quit, panels::focusFront);
      }
      refresh();
    });
    if (first != null && !launch.headless()) {
      actions.remember(first);
    }
    try {
      jobs.start(Lane.APART, first, job -> extensions.follow(job.caller(), true)).await();
    } catch (UserError e) {
      close();
      throw e;
    }
    Runtime.getRuntime().addShutdownHook(rescue);
    Thread.ofPlatform().daemon().name("workbench-tick").start(this::tickUntilClosed);
    var _ = jobs.awaitIdle(PATIENCE);
    log.write(Level.DEBUG, "the workbench is ready");
    return view;
  }

  @Nullable Document document() {
    return document;
  }

  /// On the event thread. The panels start anew.
  void setDocument(@Nullable Document next) {
    panels.restart(() -> document = next);
    if (next != null) {
      chooser.startIn(AtomicFile.folderOf(next.file()));
    }
    messages.clear();
    messages.recovered(List.of());
    refresh();
    if (next != null) {
      jobs.start(Lane.EDIT, next, job -> recovery.claim(job.caller()))
          .then(claimed -> {
            messages.recovered(claimed.ids());
            claimed.failures().forEach(messages::fail);
          });
    }
  }

  /// Brings all that is on screen into line with the document.
  void refresh() {
    showState();
    views.forEach(BenchView::refresh);
  }

  /// The dirty mark, the banners and what is enabled.
  void showState() {
    chrome.refresh();
  }

  /// Text that a panel holds back counts too. Any thread may ask.
  boolean isDirty(@Nullable Document open) {
    return open != null && (open.state().dirty() || views.stream().anyMatch(BenchView::isHolding));
  }

  /// Starts the edits for all that is typed and not handed in.
  void flush() {
    Form.commitAll(root);
    views.forEach(BenchView::flush);
  }

  /// Runs `work` in turn with the edits to `target`, and then shows what came of it.
  <T extends @Nullable Object> Task<T> change(@Nullable Document target, Function<RomJob, T> work) {
    return jobs.start(Lane.EDIT, target, work).always(this::refresh);
  }

  private void tickUntilClosed() {
    boolean warned = false;
    try {
      while (!closed.await(TICK.toMillis(), TimeUnit.MILLISECONDS)) {
        try {
          tick();
        } catch (UserError e) {
          log.write(Level.DEBUG, e);
        }
        UserError uncopied = recovery.keep(document).orElse(null);
        if (uncopied != null || warned) {
          jobs.later(() -> messages.uncopied(uncopied));
        }
        warned = uncopied != null;
      }
    } catch (InterruptedException _) {
      // The process is ending.
    }
  }

  /// Notices what other processes have done to the ROM and the plugins.
  private void tick() {
    Document open = document;
    if (open != null
        && jobs.start(Lane.EDIT, false, open, job -> open.glance(job.caller())).await()) {
      jobs.later(this::refresh);
    }
    jobs.start(
            Lane.APART,
            open,
            job -> {
              panels.notice(job.caller().services(Panel.class));
              var _ = extensions.follow(job.caller(), false);
              views.forEach(view -> view.tick(job));
              return true;
            })
        .await();
  }

  /// A signal, or the end of the login, leaves no time to ask about unsaved edits.
  private void rescue() {
    // The event thread may be what hangs, and the edits must not wait for that.
    var _ =
        CompletableFuture.runAsync(this::flush, SwingUtilities::invokeLater)
            .completeOnTimeout(null, LAST_CALL.toMillis(), TimeUnit.MILLISECONDS)
            .exceptionally(_ -> null)
            .join();
    Document open = document;
    try {
      if (open != null && !launch.scratch()) {
        jobs.start(Lane.EDIT, open, job -> recovery.rescue(job.caller(), open))
            .await()
            .ifPresent(
                id -> log.write(Level.WARNING, "the unsaved edits are kept as the proposal " + id));
      }
      recovery.end();
    } catch (UserError e) {
      log.write(Level.ERROR, e.in("the unsaved edits could not be made a proposal"));
    }
  }

  /// Any thread may. Unsaved edits are dropped.
  void close() {
    // Whatever is being written is finished first.
    jobs.start(
            Lane.EDIT,
            null,
            _ -> {
              boolean removed = Runtime.getRuntime().removeShutdownHook(rescue);
              recovery.end();
              return removed;
            })
        .always(() -> {
          try {
            views.forEach(BenchView::drop);
            root.dispose();
          } finally {
            closed.countDown();
          }
        });
  }

  void awaitClosed() {
    try {
      closed.await();
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }
}

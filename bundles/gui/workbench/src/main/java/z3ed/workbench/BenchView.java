package z3ed.workbench;

import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JRootPane;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Sandbox;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Launch;
import z3ed.workbench.api.Task;
import z3ed.workbench.api.View;
import z3ed.workbench.document.Document;
import z3ed.workbench.document.Jobs.Lane;
import z3ed.workbench.document.Running;
import z3ed.workbench.window.Banner;

/// The workbench as one panel or extension sees it, and all that it has asked for.
final class BenchView implements View {
  private final Bench bench;
  private final @Nullable Slot slot;
  private final @Nullable Document own;
  private final List<Watch<?>> watches = new CopyOnWriteArrayList<>();
  private final List<Consumer<Job>> tickers = new CopyOnWriteArrayList<>();
  private final List<BiConsumer<String, String>> revealers = new CopyOnWriteArrayList<>();
  private final List<Runnable> flushers = new CopyOnWriteArrayList<>();
  private final List<Runnable> closers = new CopyOnWriteArrayList<>();
  private volatile boolean dropped;
  private volatile boolean holding;

  /// @param slot null for an extension, which lasts from ROM to ROM
  BenchView(Bench bench, @Nullable Slot slot) {
    this.bench = bench;
    this.slot = slot;
    own = slot == null ? null : bench.document();
    bench.views.add(this);
  }

  /// A panel keeps to the ROM that it was made for, so that no late edit of its reaches the next.
  private @Nullable Document document() {
    return slot == null ? bench.document() : own;
  }

  void later(Runnable work) {
    bench.jobs.later(work);
  }

  boolean isDropped() {
    return dropped;
  }

  boolean isHolding() {
    return holding;
  }

  void refresh() {
    watches.forEach(Watch::again);
  }

  void catchUp() {
    watches.forEach(Watch::catchUp);
  }

  void showProblem() {
    if (slot != null && !dropped) {
      slot.problem.say(
          watches.stream()
              .flatMap(watch -> watch.problem().stream())
              .findFirst()
              .map(Banner::textOf)
              .orElse(null));
    }
  }

  void flush() {
    flushers.forEach(Runnable::run);
  }

  void revealHere(String entry, String at) {
    revealers.forEach(listener -> listener.accept(entry, at));
  }

  void tick(Job job) {
    for (Consumer<Job> ticker : tickers) {
      try {
        ticker.accept(job);
      } catch (RuntimeException | LinkageError e) {
        bench.log.write(Level.DEBUG, Running.asUserError(e));
      }
    }
  }

  void drop() {
    dropped = true;
    if (bench.views.remove(this)) {
      setHolding(false);
      for (Runnable closer : closers) {
        try {
          closer.run();
        } catch (RuntimeException | LinkageError e) {
          bench.log.write(Level.WARNING, Running.asUserError(e));
        }
      }
    }
  }

  @Override
  public <T> Runnable watch(Supplier<Function<Job, T>> work, Consumer<T> show) {
    var watch = new Watch<>(this, work, show);
    watches.add(watch);
    later(watch::catchUp);
    return () -> bench.jobs.onEventThread(watch::again);
  }

  @Override
  public void onTick(Consumer<Job> work) {
    tickers.add(work);
  }

  @Override
  public void onReveal(BiConsumer<String, String> listener) {
    revealers.add(listener);
  }

  @Override
  public void onFlush(Runnable listener) {
    flushers.add(listener);
  }

  @Override
  public void setHolding(boolean now) {
    if (holding != now) {
      holding = now;
      later(bench::showState);
    }
  }

  @Override
  public void onClose(Runnable listener) {
    closers.add(listener);
  }

  @Override
  public void properties(JComponent form) {
    if (slot != null && !dropped && !form.equals(slot.properties)) {
      slot.properties = form;
      bench.panels.arranged();
    }
  }

  @Override
  public void menuItem(String menu, String label, Runnable action) {
    bench.jobs.onEventThread(() -> {
      JMenuItem item = bench.menus.add(menu, label, action);
      onClose(() -> bench.menus.remove(item));
    });
  }

  @Override
  public void preferences(String tab, Supplier<JComponent> page) {
    bench.jobs.onEventThread(() -> onClose(bench.preferences.add(tab, page)));
  }

  @Override
  public boolean isShowing() {
    return !dropped && (slot == null || slot.showing);
  }

  @Override
  public <T extends @Nullable Object> Task<T> read(Function<Job, T> work) {
    return bench.jobs.start(Lane.READ, document(), work::apply);
  }

  @Override
  public Task<Boolean> edit(String description, Consumer<Job> work) {
    boolean previewing = isPreviewing();
    bench.jobs.onEventThread(bench.messages::clear);
    return bench.change(
        document(),
        job -> {
          if (previewing) {
            throw RomActions.previewing();
          }
          work.accept(job);
          Sandbox.State after = job.sandbox().state();
          after.notes().forEach(note -> later(() -> bench.messages.remark(note)));
          return job.document().edit(description, after.result());
        });
  }

  @Override
  public <T extends @Nullable Object> Task<T> act(Function<Job, T> work) {
    Document target = document();
    bench.jobs.onEventThread(bench.messages::clear);
    return bench.change(
        target,
        job -> {
          try {
            return work.apply(job);
          } finally {
            if (target != null) {
              target.follow(job.caller());
            }
          }
        });
  }

  @Override
  public <T extends @Nullable Object> Task<T> spawn(Function<Job, T> work) {
    return bench.jobs.start(Lane.APART, document(), work::apply);
  }

  @Override
  public void save(Runnable then) {
    bench.actions.save(then);
  }

  @Override
  public Optional<Path> romFile() {
    return Optional.ofNullable(document()).map(Document::file);
  }

  @Override
  public boolean isDirty() {
    return bench.isDirty(document());
  }

  @Override
  public void open(String panel) {
    bench.panels.open(panel);
  }

  @Override
  public void setBadge(String panel, String text) {
    bench.panels.all().stream()
        .filter(each -> each.card.name().equals(panel))
        .forEach(each -> each.setBadge(text));
  }

  @Override
  public void setMaximized(boolean maximized) {
    bench.panels.docks().setMaximized(maximized);
  }

  @Override
  public boolean isMaximized() {
    return bench.panels.docks().isMaximized();
  }

  @Override
  public boolean reveal(String entry, String at) {
    return bench.panels.reveal(entry, at);
  }

  @Override
  public void preview(String title, RomBytes rom) {
    if (!dropped) {
      bench.actions.preview(title, rom);
    }
  }

  @Override
  public void endPreview() {
    bench.actions.endPreview();
  }

  @Override
  public boolean isPreviewing() {
    Document open = document();
    return open != null && open.isPreviewing();
  }

  @Override
  public void tell(String text) {
    bench.jobs.onEventThread(() -> bench.messages.tell(text));
  }

  @Override
  public void fail(UserError error) {
    bench.jobs.onEventThread(() -> bench.messages.fail(error));
  }

  @Override
  public void ask(Dialog dialog) {
    var _ = bench.dialogs.ask(dialog);
  }

  @Override
  public void chooseFile(String title, @Nullable String suggested, Consumer<Path> chosen) {
    bench.chooser.choose(title, suggested, chosen);
  }

  @Override
  public JRootPane root() {
    return bench.root;
  }

  @Override
  public Optional<JComponent> activeEditor() {
    return bench.panels.docks().front();
  }

  @Override
  public int pending() {
    return bench.jobs.pending();
  }

  @Override
  public boolean awaitIdle(Duration patience) {
    return bench.jobs.awaitIdle(patience);
  }

  @Override
  public Failures failures() {
    return bench.messages.failures();
  }

  @Override
  public Launch launch() {
    return bench.launch;
  }

  @Override
  public void log(Level level, String text) {
    bench.log.write(level, text);
  }

  @Override
  public void awaitClosed() {
    bench.awaitClosed();
  }

  @Override
  public void close() {
    bench.close();
    awaitClosed();
  }
}
